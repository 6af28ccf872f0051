#include "common/widgets/input/WheelGuard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QTabBar>

namespace wythoff {

WheelGuard::WheelGuard(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel && event->type() != QEvent::Show)
        return false;
    if (qobject_cast<QComboBox*>(watched) == nullptr && qobject_cast<QAbstractSpinBox*>(watched) == nullptr &&
        qobject_cast<QTabBar*>(watched) == nullptr)
        return false;
    auto* control = static_cast<QWidget*>(watched);
    if (control->focusPolicy() == Qt::WheelFocus) // Or the wheel would first give it the focus.
        control->setFocusPolicy(Qt::StrongFocus);
    if (event->type() != QEvent::Wheel || control->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace wythoff
