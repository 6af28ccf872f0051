#include "common/paint/LabelledLine.h"

#include "common/paint/Shapes.h"

#include <algorithm>
#include <cmath>

namespace wythoff {

namespace {

double overlap(const QRectF& a, const QRectF& b)
{
    const QRectF common = a & b;
    return common.width() * common.height();
}

/// Ties a label to its line, where several have one colour.
QLineF stemOf(const QLineF& line, const QRectF& label)
{
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(label.center() - line.p1(), along) / QPointF::dotProduct(along, along);
    const QPointF foot = line.pointAt(std::clamp(share, 0.0, 1.0));
    return {foot, {std::clamp(foot.x(), label.left() + 10, label.right() - 10), label.center().y()}};
}

/// Returns the place with the least cost, if any lies in the pane.
std::optional<QRectF> placeLabel(const QLineF& line, const QSizeF& size, const QRectF& pane,
                                 const std::vector<LabelledLine>& lines, const QList<QRectF>& obstacles)
{
    const QPointF normal = QPointF(-line.dy(), line.dx()) / line.length();
    const double clearance = (std::abs(normal.x()) * size.width() + std::abs(normal.y()) * size.height()) / 2;
    std::optional<QRectF> best;
    double leastCost = 0;
    for (int step = 0; step < 36; ++step) {
        for (const double side : {1.0, -1.0, 2.2, -2.2, 4.5, -4.5}) {
            const double gap = size.height() * 0.35 * std::abs(side);
            QRectF rect({}, size);
            rect.moveCenter(line.pointAt(1 - step / 44.0) + normal * std::copysign(clearance + gap, side));
            if (!pane.adjusted(3, 3, -3, -3).contains(rect))
                continue;
            double cost = step * 3 + std::abs(side) * 4;
            for (const QRectF& obstacle : obstacles)
                cost += overlap(rect.adjusted(-2, -2, 2, 2), obstacle);
            for (const LabelledLine& other : lines) {
                const bool between =
                    other.line != line &&
                    other.line.intersects(stemOf(line, rect), nullptr) == QLineF::BoundedIntersection;
                // To cover a line is worse than to reach across it.
                cost += clipped(other.line, rect) ? 4 * size.width() * size.height()
                        : between                 ? 250 * other.weight
                                                  : 0;
            }
            if (!best || cost < leastCost) {
                best = rect;
                leastCost = cost;
            }
        }
    }
    return best;
}

} // namespace

void drawLineLabels(QPainter& painter, const std::vector<LabelledLine>& lines, const QRectF& pane,
                    QList<QRectF> obstacles, const Look& look)
{
    std::vector<std::pair<QRectF, const LabelledLine*>> placed;
    for (const LabelledLine& line : lines) {
        if (line.label.isEmpty() || line.line.length() < 20)
            continue;
        const std::optional<QRectF> rect =
            placeLabel(line.line, pillSize(line.label, look), pane, lines, obstacles);
        // Where labels crowd, one fewer is better than two that cannot be read.
        if (!rect || std::any_of(placed.begin(), placed.end(),
                                 [&](const auto& other) { return other.first.intersects(*rect); }))
            continue;
        placed.emplace_back(*rect, &line);
        obstacles << *rect << *rect << *rect;
    }
    for (const auto& label : placed) {
        const QColor& colour = label.second->colour;
        if (std::count_if(lines.begin(), lines.end(),
                          [&](const LabelledLine& line) { return line.colour == colour; }) > 1) {
            painter.setPen(QPen(colour, look.scale()));
            painter.drawLine(stemOf(label.second->line, label.first));
        }
    }
    for (const auto& label : placed)
        drawPill(painter, label.first, label.second->label, label.second->colour, look);
}

} // namespace wythoff
