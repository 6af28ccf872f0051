#include "common/paint/Cloud.h"

#include "common/paint/Shapes.h"

#include <cmath>

namespace wythoff {
namespace {

QImage blankImage(const QSizeF& size, double ratio)
{
    QImage image = makeImage({qCeil(size.width() * ratio), qCeil(size.height() * ratio)},
                             QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    return image;
}

/// One mark is rendered and then stamped, which is several times as fast as a path each.
void stampMarks(QPainter& painter, const Cloud& cloud, const QList<QPointF>& points, double size)
{
    const double ratio = painter.deviceTransform().m11();
    QImage stamp = blankImage({size * 1.2 + 3, size * 1.2 + 3}, ratio);
    const QPointF centre = QPointF(stamp.width(), stamp.height()) / (2 * ratio);
    {
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        cloud.drawMark(stampPainter, centre, size);
    }
    for (const QPointF& point : points)
        painter.drawImage(point - centre, stamp);
}

void plotPixels(QPainter& painter, const Cloud& cloud, const QList<QPointF>& points, double size,
                const QRectF& pane)
{
    const double ratio = painter.deviceTransform().m11();
    QImage image = blankImage(pane.size(), ratio);
    const QPointF half = QPointF(size, size) / 2;
    const QRgb colour = qPremultiply(cloud.colour.rgba());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (const QPointF& point : points) {
        // Each edge is rounded by itself, so that neighbours meet without seams.
        const QPoint from = ((point - half - pane.topLeft()) * ratio).toPoint();
        const QPoint extent = ((point + half - pane.topLeft()) * ratio).toPoint() - from;
        const QRect block = QRect(from, QSize(extent.x(), extent.y()).expandedTo({1, 1})) & image.rect();
        for (qsizetype y = block.top(); y <= block.bottom(); ++y)
            std::fill_n(pixels + y * image.width() + block.left(), block.width(), colour);
    }
    painter.drawImage(pane.topLeft(), image);
}

/// Squares that touch, one above the other, become one rectangle.
void fillColumns(QPainter& painter, const QList<QPointF>& points, double size, const QColor& colour)
{
    const double side = size * 1.06; // The overlap hides seams.
    QRectF column;
    for (const QPointF& point : points) {
        const QRectF square(point - QPointF(side, side) / 2, QSizeF(side, side));
        if (std::abs(square.left() - column.left()) < size / 100 && square.intersects(column)) {
            column |= square;
            continue;
        }
        if (!column.isEmpty())
            painter.fillRect(column, colour);
        column = square;
    }
    painter.fillRect(column, colour);
}

/// Keeps one of the points that fall within a fraction of a mark of each other.
QList<QPointF> thinned(const QList<QPointF>& points, double grain, const QRectF& pane)
{
    const QRectF area = pane.adjusted(-32, -32, 32, 32);
    const auto across = static_cast<std::size_t>(area.width() / grain) + 1;
    std::vector<bool> taken(across * (static_cast<std::size_t>(area.height() / grain) + 1));
    QList<QPointF> kept;
    for (const QPointF& point : points) {
        if (!area.contains(point))
            continue;
        const QPointF cell = (point - area.topLeft()) / grain;
        const std::size_t index =
            static_cast<std::size_t>(cell.y()) * across + static_cast<std::size_t>(cell.x());
        if (!taken[index])
            kept << point;
        taken[index] = true;
    }
    return kept;
}

} // namespace

void Cloud::drawMark(QPainter& painter, const QPointF& centre, double markSize) const
{
    const double half = markSize / 2;
    if (shape == Shape::Disc) {
        if (rim.isValid() && markSize >= 9)
            drawDisc(painter, centre, markSize * 1.16, rim);
        drawDisc(painter, centre, markSize, colour);
        return;
    }
    if (shape == Shape::Ring) {
        drawRing(painter, centre, markSize, QPen(colour, std::clamp(markSize / 15, 1.5, 4.0)));
        return;
    }
    painter.setPen(QPen(colour, std::max(1.2, markSize / 11), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    if (shape == Shape::Frame)
        painter.drawRect(QRectF(centre - QPointF(half, half), QSizeF(markSize, markSize)));
    else
        painter.drawPolygon(QPolygonF{centre + QPointF(half, 0), centre + QPointF(0, half),
                                      centre - QPointF(half, 0), centre - QPointF(0, half)});
}

void Cloud::draw(QPainter& painter, const QRectF& pane) const
{
    const double markSize =
        denseSize > 0 ? std::min(size, std::max(denseSize, points.size() > 5000 ? 0.25 : 1.0)) : size;
    painter.setPen(QPen(colour, markSize, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& trail : trails)
        painter.drawPolyline(trail);
    const QList<QPointF> kept =
        points.size() > 500 && denseSize == 0 ? thinned(points, std::max(1.0, markSize / 3), pane) : points;

    if (isVector(painter) && kept.size() > 4000) {
        fillColumns(painter, denseSize > 0 ? kept : thinned(kept, std::max(1.0, markSize * 0.9), pane),
                    markSize, colour);
    } else if (isVector(painter) || kept.size() <= 40) {
        for (const QPointF& point : kept)
            drawMark(painter, point, markSize);
    } else if (kept.size() <= 5000) {
        stampMarks(painter, *this, kept, markSize);
    } else {
        plotPixels(painter, *this, kept, markSize, pane);
    }
}

} // namespace wythoff
