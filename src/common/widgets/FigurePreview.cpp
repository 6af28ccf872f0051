#include "common/widgets/FigurePreview.h"

#include <QPaintEvent>
#include <QPainter>

namespace wythoff {
namespace {

constexpr double pageGap = 10;

} // namespace

void FigurePreview::setFigure(const Figure& figure)
{
    m_figure = figure;
    fitHeight();
    update();
}

QRectF FigurePreview::pageRect(int page) const
{
    if (m_showsWhole) {
        const QSizeF room = QSizeF(size()) - QSizeF(2, 2) * pageGap;
        const QSizeF fitted = m_figure.size.scaled(room.boundedTo(m_figure.size * 1.5), Qt::KeepAspectRatio);
        return {QPointF(width() - fitted.width(), height() - fitted.height()) / 2, fitted};
    }
    const QSizeF size = m_figure.size * (width() - 2 * pageGap) / m_figure.size.width();
    return {QPointF(pageGap, pageGap + page * (size.height() + pageGap)), size};
}

void FigurePreview::fitHeight()
{
    if (!m_showsWhole)
        setMinimumHeight(qRound(pageRect(m_figure.pages).top()));
}

void FigurePreview::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

void FigurePreview::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().mid());
    for (int page = 0; page < m_figure.pages; ++page) {
        const QRectF sheet = pageRect(page);
        if (!sheet.intersects(event->rect()))
            continue;
        painter.save();
        painter.translate(sheet.topLeft());
        painter.scale(sheet.width() / m_figure.size.width(), sheet.width() / m_figure.size.width());
        m_figure.paint(painter, page);
        painter.restore();
    }
}

} // namespace wythoff
