#pragma once

#include "common/widgets/input/ZoomGestures.h"

#include <QLineF>
#include <QWidget>
#include <functional>

namespace wythoff {

/// Gives a widget one finger as the left mouse button. With a second finger the press is called off by a
/// right click, as a user would call it off, and the two fingers zoom.
class TouchInput : public QObject {
public:
    /// Make it after any other filter of the widget's, so that it comes first.
    TouchInput(QWidget& widget, std::function<void(const ZoomRequest&)> zoom);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held);
    void callOff();
    void pinch(const QLineF& span);

    QWidget& m_widget;
    std::function<void(const ZoomRequest&)> m_zoom;
    std::optional<QLineF> m_span;
    QPointF m_finger;
    bool m_pressed = false;
};

} // namespace wythoff
