#pragma once

#include "common/widgets/Preferences.h"

#include <QWidget>

namespace wythoff {

/// The black screen of a clicker's blank button, while presenting. Any key or click takes it away, and does
/// no more.
class Blank : public QWidget {
    Q_OBJECT

public:
    Blank(const Preferences& preferences, QWidget* window);

signals:
    void lifted();

protected:
    bool event(QEvent* event) override;
};

} // namespace wythoff
