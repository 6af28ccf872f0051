#include "common/widgets/LazyPanel.h"

#include <utility>

namespace wythoff {

void LazyPanel::invalidate()
{
    if (isVisible())
        refresh();
    else if (!m_stale)
        clear();
    m_stale = !isVisible();
}

void LazyPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace wythoff
