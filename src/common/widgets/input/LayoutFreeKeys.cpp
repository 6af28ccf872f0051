#include "common/widgets/input/LayoutFreeKeys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>

namespace wythoff {

namespace {

/// The letter or digit at the key's place, or 0. macOS already maps shortcuts to a Latin layout.
int usKeyOf(const QKeyEvent& event)
{
#if defined(Q_OS_WIN)
    const QChar key(static_cast<char16_t>(event.nativeVirtualKey()));
    return key.isDigit() || (key >= u'A' && key <= u'Z') ? key.unicode() : 0;
#elif defined(Q_OS_DARWIN)
    return 0;
#else
    // By their key codes on X11 and Wayland, from 10 on.
    constexpr std::string_view places = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const std::size_t place = event.nativeScanCode() - 10;
    return place < places.size() && places[place] != ' ' ? places[place] : 0;
#endif
}

/// 0 where the key already is what it seems.
int substituteFor(const QKeyEvent& event)
{
    const int key = usKeyOf(event);
    if (key == 0 || key == event.key())
        return 0;
    if (key <= Qt::Key_9)
        return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? key : 0;
    const bool isLatin = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    // With Shift, the letter keys of the Persian layout type signs; Dvorak and AZERTY have their own there.
    const bool isOwnSign = event.key() < 0x80 && !event.modifiers().testFlag(Qt::ShiftModifier);
    return isLatin || isOwnSign ? 0 : key;
}

} // namespace

LayoutFreeKeys::LayoutFreeKeys(QMainWindow& window) : QObject(&window), m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

// A key press gets to a widget only if no shortcut has taken it.
bool LayoutFreeKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || watched != QApplication::focusWidget() ||
        QApplication::activePopupWidget() != nullptr)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const int key = substituteFor(press);
    if (key == 0)
        return false;

    QKeyEvent question(QEvent::ShortcutOverride, key, press.modifiers());
    question.ignore();
    QCoreApplication::sendEvent(watched, &question);
    if (!question.isAccepted() &&
        triggerShortcut(QKeyCombination(press.modifiers(), static_cast<Qt::Key>(key))))
        return true;
    if (press.modifiers() != Qt::ControlModifier) // The user is typing.
        return false;
    QKeyEvent latin(QEvent::KeyPress, key, press.modifiers()); // Such as Copy, in a text field.
    QCoreApplication::sendEvent(watched, &latin);
    return true;
}

bool LayoutFreeKeys::triggerShortcut(const QKeySequence& keys)
{
    QList<QWidget*> owners = m_window.findChildren<QWidget*>();
    owners << &m_window;
    for (const QWidget* owner : owners) {
        const bool isInFront = owner->isVisible() && owner->window() == QApplication::activeWindow();
        for (QAction* action : isInFront ? owner->actions() : QList<QAction*>()) {
            const bool isInReach = action->shortcutContext() != Qt::WidgetShortcut || owner->hasFocus();
            if (action->isEnabled() && isInReach && action->shortcuts().contains(keys)) {
                action->trigger();
                return true;
            }
            if (owner == m_window.menuBar() && QKeySequence::mnemonic(action->text()) == keys) {
                m_window.menuBar()->setActiveAction(action);
                return true;
            }
        }
    }
    return false;
}

} // namespace wythoff
