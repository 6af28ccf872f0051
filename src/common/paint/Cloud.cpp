#include "common/paint/Cloud.h"

#include "common/paint/Shapes.h"

#include <cmath>

namespace wythoff {
namespace {

void drawMark(QPainter& painter, const Cloud& cloud, const QPointF& centre, double size)
{
    const double half = size / 2;
    if (cloud.shape == Cloud::Shape::Disc) {
        if (cloud.rim.isValid() && size >= 9)
            drawDisc(painter, centre, size * 1.16, cloud.rim);
        drawDisc(painter, centre, size, cloud.colour);
        return;
    }
    painter.setPen(QPen(cloud.colour, std::max(1.2, size / 11), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    if (cloud.shape == Cloud::Shape::Frame)
        painter.drawRect(QRectF(centre - QPointF(half, half), QSizeF(size, size)));
    else
        painter.drawPolygon(QPolygonF{centre + QPointF(half, 0), centre + QPointF(0, half),
                                      centre - QPointF(half, 0), centre - QPointF(0, half)});
}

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
        drawMark(stampPainter, cloud, centre, size);
    }
    for (const QPointF& point : points)
        painter.drawImage(point - centre, stamp);
}

void plotPixels(QPainter& painter, const Cloud& cloud, const QList<QPointF>& points, double size,
                const QRectF& pane)
{
    const double ratio = painter.deviceTransform().m11();
    QImage image = blankImage(pane.size(), ratio);
    const int side = std::max(1, qRound(size * ratio));
    const QRgb colour = qPremultiply(cloud.colour.rgba());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (const QPointF& point : points) {
        const QRect block = QRect(((point - pane.topLeft()) * ratio).toPoint() - QPoint(side / 2, side / 2),
                                  QSize(side, side)) &
                            image.rect();
        for (qsizetype y = block.top(); y <= block.bottom(); ++y)
            std::fill_n(pixels + y * image.width() + block.left(), block.width(), colour);
    }
    painter.drawImage(pane.topLeft(), image);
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

void Cloud::draw(QPainter& painter, const QRectF& pane) const
{
    const double markSize = denseSize > 0 ? std::min(size, denseSize) : size;
    painter.setPen(QPen(colour, markSize, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& trail : trails)
        painter.drawPolyline(trail);
    const QList<QPointF> kept =
        points.size() > 500 && denseSize == 0 ? thinned(points, std::max(1.0, markSize / 3), pane) : points;

    if (isVector(painter) && kept.size() > 4000) {
        painter.setPen(QPen(colour, markSize, Qt::SolidLine, Qt::SquareCap));
        painter.drawPoints(QPolygonF(thinned(kept, std::max(1.0, markSize * 0.9), pane)));
    } else if (isVector(painter) || kept.size() <= 40) {
        for (const QPointF& point : kept)
            drawMark(painter, *this, point, markSize);
    } else if (kept.size() <= 5000) {
        stampMarks(painter, *this, kept, markSize);
    } else {
        plotPixels(painter, *this, kept, markSize, pane);
    }
}

} // namespace wythoff
