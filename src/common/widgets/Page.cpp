#include "common/widgets/Page.h"

#include <QScreen>

namespace wythoff {

QSize Page::minimumSizeHint() const
{
    const QSize roomy = QSize(52, 35) * fontMetrics().height();
    return QWidget::minimumSizeHint().expandedTo(roomy.boundedTo(screen()->availableSize() - QSize(10, 100)));
}

} // namespace wythoff
