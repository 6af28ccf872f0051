#pragma once

#include <QObject>

namespace wythoff {

/// While it lives, the wheel changes no box and no tab bar that lacks the focus. It scrolls what lies around
/// them.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace wythoff
