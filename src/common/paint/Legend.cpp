#include "common/paint/Legend.h"

#include <cmath>

namespace wythoff {

namespace {

void drawSample(QPainter& painter, const LegendEntry& entry, const QPointF& centre, const Look& look)
{
    if (const auto* cloud = std::get_if<Cloud>(&entry.sample)) {
        cloud->drawMark(painter, centre, (cloud->shape == Cloud::Shape::Disc ? 8 : 11) * look.scale());
        return;
    }
    painter.setPen(std::get<LabelledLine>(entry.sample).pen(look));
    painter.drawLine(centre - QPointF(look.textSize, 0), centre + QPointF(look.textSize, 0));
}

} // namespace

Figure withLegend(const Figure& figure, const std::vector<LegendEntry>& entries, const Look& look)
{
    if (entries.empty())
        return figure;
    const double em = look.textSize;
    const double indent = 2.5 * em;
    const double right = figure.size.width() - em / 2;
    const QFontMetricsF metrics(look.font(0.92));
    const int flags = Qt::TextWordWrap | Qt::AlignLeft | Qt::AlignAbsolute;
    std::vector<QRectF> places;
    QPointF next(em, figure.size.height() + em / 4);
    double bottom = next.y();
    for (const LegendEntry& entry : entries) {
        const QSizeF size =
            metrics.boundingRect(QRectF(0, 0, right - em - indent, 4000), flags, entry.text).size();
        if (next.x() > em && next.x() + indent + size.width() > right)
            next = {em, bottom + em / 4};
        places.emplace_back(next + QPointF(indent, 0), size + QSizeF(1, 0));
        next.setX(places.back().right() + 1.2 * em);
        bottom = std::max(bottom, places.back().bottom());
    }
    const QSizeF whole(figure.size.width(), std::ceil(bottom + em / 2));
    return {figure.title, whole, [=, line = metrics.height()](QPainter& painter, int page) {
                painter.save();
                figure.paint(painter, page);
                painter.restore();
                painter.fillRect(QRectF({}, whole).adjusted(0, figure.size.height(), 0, 0),
                                 look.theme.surface);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setFont(look.font(0.92));
                for (std::size_t index = 0; index < entries.size(); ++index) {
                    drawSample(painter, entries[index],
                               places[index].topLeft() + QPointF(em - indent, line / 2), look);
                    painter.setPen(look.theme.text);
                    painter.drawText(places[index], flags, entries[index].text);
                }
            }};
}

} // namespace wythoff
