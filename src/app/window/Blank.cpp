#include "app/window/Blank.h"

#include "common/widgets/Actions.h"

#include <QEvent>

namespace wythoff {

Blank::Blank(const Preferences& preferences, QWidget* window) : QWidget(window)
{
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet(QStringLiteral("background: black"));
    setAccessibleName(tr("Blank screen"));
    hide();
    QAction* toggle = makeAction(window, accessibleName(), {Qt::Key_B, Qt::Key_Period}, [this, window] {
        setGeometry(window->rect());
        setVisible(isHidden());
        raise();
        setFocus();
    });
    toggle->setEnabled(preferences.isPresenting());
    connect(&preferences, &Preferences::presentingChanged, this, [this, toggle, &preferences] {
        toggle->setEnabled(preferences.isPresenting());
        hide();
    });
}

bool Blank::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonRelease) {
        hide();
        emit lifted();
    } else if (event->type() != QEvent::MouseButtonPress) {
        return QWidget::event(event);
    }
    return true;
}

} // namespace wythoff
