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

struct Place {
    QRectF rect;
    /// From the line to the label.
    QLineF stem;
    double cost = 0;
    /// Too far from the line to be read as its label without the stem.
    bool isApart = false;
};

/// Close beside the line, and farther to its left and right.
std::vector<Place> placesFor(const QLineF& line, const QSizeF& size)
{
    const QPointF normal = QPointF(-line.dy(), line.dx()) / line.length();
    const double clearance = (std::abs(normal.x()) * size.width() + std::abs(normal.y()) * size.height()) / 2;
    std::vector<Place> places;
    QRectF rect({}, size);
    for (int step = 0; step < 36; ++step) {
        const QPointF foot = line.pointAt(1 - step / 44.0);
        for (const double side : {1.0, -1.0, 2.2, -2.2}) {
            const double gap = size.height() * 0.35 * std::abs(side);
            rect.moveCenter(foot + normal * std::copysign(clearance + gap, side));
            places.push_back({rect, stemOf(line, rect), step * 3 + std::abs(side) * 4});
        }
        for (const double gap : {0.7, 1.5, 3.0, -0.7, -1.5, -3.0}) {
            rect.moveCenter(foot + QPointF(gap * size.height() + std::copysign(size.width() / 2, gap), 0));
            if (std::abs(normal.x()) > 0.3)
                places.push_back(
                    {rect, {foot, rect.center()}, step * 3 + 10 + gap * gap * 25, std::abs(gap) > 1});
        }
    }
    return places;
}

/// Returns the place with the least cost, if any lies in the pane.
std::optional<Place> placeLabel(const LabelledLine& own, const QSizeF& size, const QRectF& pane,
                                const std::vector<LabelledLine>& lines, const QList<QRectF>& obstacles)
{
    std::optional<Place> best;
    for (Place& place : placesFor(own.line, size)) {
        if (!pane.adjusted(3, 3, -3, -3).contains(place.rect) || (best && place.cost >= best->cost))
            continue;
        for (const QRectF& obstacle : obstacles)
            place.cost += overlap(place.rect.adjusted(-2, -2, 2, 2), obstacle);
        for (const LabelledLine& other : lines) {
            const bool between = other.line != own.line &&
                                 other.line.intersects(place.stem, nullptr) == QLineF::BoundedIntersection;
            place.isApart = place.isApart || between;
            // Close to another line of its colour, it would be read as that one's label.
            const double margin = 1.5 * size.height();
            if (&other != &own && other.colour == own.colour &&
                clipped(other.line, place.rect.adjusted(-margin, -margin, margin, margin)))
                place.cost += 60;
            // To cover a line is worse than to reach across it.
            place.cost += clipped(other.line, place.rect) ? 4 * size.width() * size.height()
                          : between                       ? 80 * other.weight
                                                          : 0;
        }
        if (!best || place.cost < best->cost)
            best = place;
    }
    return best;
}

} // namespace

void drawLineLabels(QPainter& painter, const std::vector<LabelledLine>& lines, const QRectF& pane,
                    QList<QRectF> obstacles, const Look& look)
{
    std::vector<std::pair<Place, const LabelledLine*>> placed;
    for (const LabelledLine& line : lines) {
        if (line.label.isEmpty() || line.line.length() < 20)
            continue;
        const std::optional<Place> place =
            placeLabel(line, pillSize(line.label, look), pane, lines, obstacles);
        // Where labels crowd, one fewer is better than two that cannot be read.
        if (!place || std::any_of(placed.begin(), placed.end(), [&](const auto& other) {
                return other.first.rect.intersects(place->rect);
            }))
            continue;
        placed.emplace_back(*place, &line);
        obstacles << place->rect << place->rect << place->rect;
    }
    for (const auto& label : placed) {
        const QColor& colour = label.second->colour;
        if (label.first.isApart || std::count_if(lines.begin(), lines.end(), [&](const LabelledLine& line) {
                                       return line.colour == colour;
                                   }) > 1) {
            painter.setPen(QPen(colour, look.scale()));
            painter.drawLine(label.first.stem);
        }
    }
    for (const auto& label : placed)
        drawPill(painter, label.first.rect, label.second->label, label.second->colour, look);
}

} // namespace wythoff
