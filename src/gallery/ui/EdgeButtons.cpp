#include "gallery/ui/EdgeButtons.h"

#include "common/widgets/Labels.h"

namespace wythoff::gallery {

EdgeButtons::EdgeButtons(Setup& setup, QWidget* view) : QObject(view), m_setup(setup)
{
    for (const QString& name : {tr("Wider"), tr("Narrower"), tr("Taller"), tr("Shorter")}) {
        const Button button{new QToolButton(view), m_buttons.size() < 2 ? Qt::Horizontal : Qt::Vertical,
                            m_buttons.size() % 2 == 0 ? 1 : -1};
        button.widget->setText(button.step > 0 ? "+" : "−");
        button.widget->setAccessibleName(name);
        button.widget->setToolTip(name);
        button.widget->setFixedSize(room - 8, room - 8);
        button.widget->hide();
        setRole(button.widget, "edge");
        connect(button.widget, &QToolButton::clicked, this, [button, &setup] {
            setup.setBoard(resized(setup.board(), button.direction, button.step).value());
        });
        m_buttons << button;
    }
}

void EdgeButtons::placeAround(const QRectF& frame)
{
    for (const Button& button : std::as_const(m_buttons)) {
        QRectF place({}, button.widget->size());
        place.moveCenter(
            button.direction == Qt::Horizontal
                ? QPointF(frame.right() + room / 2.0, frame.center().y() - button.step * room / 2.0)
                : QPointF(frame.center().x() + button.step * room / 2.0, frame.bottom() + room / 2.0));
        button.widget->move(place.topLeft().toPoint());
        button.widget->setVisible(m_setup.isOpen() &&
                                  resized(m_setup.board(), button.direction, button.step));
    }
}

} // namespace wythoff::gallery
