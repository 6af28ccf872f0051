#include "common/widgets/input/ZoomGestures.h"

#include <QGestureEvent>
#include <QWheelEvent>

#include <cmath>

namespace wythoff {

std::optional<ZoomRequest> zoomRequestOf(QEvent& event)
{
    if (event.type() == QEvent::Wheel) {
        const auto& wheel = static_cast<const QWheelEvent&>(event);
        const double perNotch = wheel.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1.3;
        return ZoomRequest{wheel.globalPosition(), std::pow(perNotch, wheel.angleDelta().y() / 120.0)};
    }
    if (event.type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            return ZoomRequest{gesture.globalPosition(), std::max(0.1, 1 + gesture.value())};
    }
    if (event.type() == QEvent::Gesture) {
        if (const auto* pinch =
                static_cast<QPinchGesture*>(static_cast<QGestureEvent&>(event).gesture(Qt::PinchGesture)))
            return ZoomRequest{pinch->centerPoint(), std::max(0.1, pinch->scaleFactor())};
    }
    return std::nullopt;
}

} // namespace wythoff
