#pragma once

#include <QObject>

namespace wythoff {

/// Passing remarks for the user, such as why a click was refused. The board shows them.
class Messages : public QObject {
    Q_OBJECT

public:
    static constexpr int shownMilliseconds = 5000;

    void post(const QString& text) { emit posted(text); }

signals:
    void posted(const QString& text);
};

} // namespace wythoff
