#include "common/widgets/input/TouchInput.h"

#include <QCoreApplication>
#include <QTouchEvent>

namespace wythoff {

TouchInput::TouchInput(QWidget& widget, std::function<void(const ZoomRequest&)> zoom)
    : QObject(&widget), m_widget(widget), m_zoom(std::move(zoom))
{
    widget.setAttribute(Qt::WA_AcceptTouchEvents);
    widget.installEventFilter(this);
}

void TouchInput::send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held)
{
    QMouseEvent event(type, m_finger, m_widget.mapToGlobal(m_finger), button, held, {});
    QCoreApplication::sendEvent(&m_widget, &event);
}

void TouchInput::callOff()
{
    if (!std::exchange(m_pressed, false))
        return;
    send(QEvent::MouseButtonPress, Qt::RightButton, Qt::LeftButton | Qt::RightButton);
    send(QEvent::MouseButtonRelease, Qt::RightButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, Qt::LeftButton, {});
}

void TouchInput::pinch(const QLineF& span)
{
    if (const std::optional<QLineF> before = std::exchange(m_span, span))
        m_zoom({span.center(), std::max(span.length(), 1.0) / std::max(before->length(), 1.0),
                span.center() - before->center()});
}

bool TouchInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd &&
        type != QEvent::TouchCancel)
        return false;
    const auto& touch = static_cast<const QTouchEvent&>(*event);
    if (touch.deviceType() ==
        QInputDevice::DeviceType::TouchPad) { // It has a pointer and gestures of its own.
        event->ignore();
        return true;
    }
    event->accept();
    if (touch.pointCount() != 2 || type != QEvent::TouchUpdate)
        m_span.reset();
    if (touch.pointCount() != 1 || type == QEvent::TouchCancel) {
        callOff();
        if (touch.pointCount() == 2 && type != QEvent::TouchCancel)
            pinch({touch.points()[0].globalPosition(), touch.points()[1].globalPosition()});
        return true;
    }
    m_finger = touch.points().first().position();
    if (type == QEvent::TouchBegin) {
        m_pressed = true;
        send(QEvent::MouseButtonPress, Qt::LeftButton, Qt::LeftButton);
    } else if (m_pressed && type == QEvent::TouchUpdate) {
        send(QEvent::MouseMove, Qt::NoButton, Qt::LeftButton);
    } else if (std::exchange(m_pressed, false)) {
        send(QEvent::MouseButtonRelease, Qt::LeftButton, {});
        QEvent leave(QEvent::Leave); // A finger does not hover.
        QCoreApplication::sendEvent(&m_widget, &leave);
    }
    return true;
}

} // namespace wythoff
