#include "gallery/render/SlicePicture.h"

#include "common/paint/Shapes.h"

#include <QCoreApplication>
#include <algorithm>

namespace wythoff::gallery {

void paintSlice(QPainter& painter, const Slice& slice, const QRectF& bounds, const Look& look)
{
    const Theme& theme = look.theme;
    const int side = std::min(slice.side, 16);
    const double gutter = 2.2 * look.textSize;
    const double unit = std::floor((std::min(bounds.width(), bounds.height()) - 1.3 * gutter) / side);
    const QPoint low(std::clamp(slice.here[0] - side + 3, 0, slice.side - side),
                     std::clamp(slice.here[1] - side + 3, 0, slice.side - side));
    const QPointF corner =
        (bounds.center() + QPointF(gutter - side * unit, side * unit - gutter * 0.7) / 2).toPoint();
    const auto centreOf = [&](int x, int y) {
        return corner + QPointF(x - low.x() + 0.5, low.y() - y - 0.5) * unit;
    };
    for (int x = low.x(); x < low.x() + side; ++x) {
        for (int y = low.y(); y < low.y() + side; ++y)
            painter.fillRect(QRectF(centreOf(x, y) - QPointF(unit, unit) / 2, QSizeF(unit, unit)),
                             (x + y) % 2 == 0 ? theme.darkSquare : theme.lightSquare);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::array<int, 2>& lost : slice.lost) {
        if (QRect(low, QSize(side, side)).contains(lost[0], lost[1]))
            drawDisc(painter, centreOf(lost[0], lost[1]), unit * 0.75, theme.cold);
    }
    drawQueen(painter, centreOf(slice.here[0], slice.here[1]), unit * 1.1, theme.text, theme.surface);
    painter.setPen(theme.mutedText);
    painter.setFont(look.font(0.8));
    for (int step = 0; step < side; step += 5) {
        drawCentredText(painter, {centreOf(low.x() + step, 0).x(), corner.y() + gutter * 0.35},
                        QString::number(low.x() + step));
        drawCentredText(painter, {corner.x() - gutter / 2, centreOf(0, low.y() + step).y()},
                        QString::number(low.y() + step));
    }
}

Plot plotSlice(const Slice& slice, const QRectF& area, const Look& look)
{
    const RealAxis across(0, slice.side - 1, area.width(), 1);
    const RealAxis up(0, slice.side - 1, area.height(), 1);
    const auto title = [](int heap) {
        return QCoreApplication::translate("HeapsPicture", "pile %1").arg(heap);
    };
    const auto pointOf = [&](const std::array<int, 2>& heaps) {
        return QPointF(area.left() + across.pixelOf(heaps[0]), area.bottom() - up.pixelOf(heaps[1]));
    };
    Plot plot{area, title(1), title(2), across.ticks(3.5 * look.textSize), up.ticks(2.6 * look.textSize)};
    Cloud cloud{.size = (slice.side > 100 ? 2.5 : 5) * look.scale(), .colour = look.theme.cold};
    for (const std::array<int, 2>& lost : slice.lost)
        cloud.points << pointOf(lost);
    plot.clouds = {cloud};
    plot.queens = {pointOf(slice.here)};
    return plot;
}

} // namespace wythoff::gallery
