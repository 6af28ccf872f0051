#include "common/widgets/input/KeyClaims.h"

#include <QKeyEvent>

namespace wythoff {

namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget* widget, QList<int> keys) : QObject(widget), m_keys(std::move(keys))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        // While presenting these are the clicker's, whatever was clicked last.
        const bool isClicker = (key == Qt::Key_PageUp || key == Qt::Key_PageDown) &&
                               static_cast<QWidget*>(watched)->window()->isFullScreen();
        if (m_keys.contains(key) && !isClicker)
            event->accept();
        return false;
    }

private:
    QList<int> m_keys;
};

} // namespace

void claimKeys(QWidget* widget, const QList<int>& keys)
{
    new KeyClaim(widget, keys);
}

void claimScrollKeys(QWidget* widget)
{
    claimKeys(widget, {Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home});
}

} // namespace wythoff
