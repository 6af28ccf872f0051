#include "common/widgets/input/TabFocus.h"

#include <QApplication>
#include <QFocusEvent>

namespace wythoff {
namespace {

class TabWatcher : public QObject {
public:
    TabWatcher(QWidget* widget, std::function<void()> action) : QObject(widget)
    {
        widget->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this,
                [this, widget, action = std::move(action)](const QWidget* before, const QWidget* now) {
                    const bool wasPassedOn =
                        before != nullptr && !(before->isVisible() && before->isEnabled());
                    if (std::exchange(m_cameByTab, false) && now == widget && !wasPassedOn)
                        action();
                });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            m_cameByTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
        return false;
    }

private:
    bool m_cameByTab = false;
};

} // namespace

void onTabbedTo(QWidget* widget, std::function<void()> action)
{
    new TabWatcher(widget, std::move(action));
}

} // namespace wythoff
