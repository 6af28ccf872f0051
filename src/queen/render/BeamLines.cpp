#include "queen/render/BeamLines.h"

#include "common/paint/Shapes.h"

#include <cmath>

namespace wythoff {
namespace {

struct BeamWords {
    Q_DECLARE_TR_FUNCTIONS(BeamWords)
};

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
        for (const double side : {1.0, -1.0, 2.2, -2.2}) {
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
                cost += clipped(other.line, rect) || between ? 250 * other.weight : 0;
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

QString beamLabel(const Beam& beam, bool lower)
{
    if (beam.slope == Slope::golden())
        return lower ? BeamWords::tr("slope 1/φ") : BeamWords::tr("slope φ");
    const double slope = lower ? 1 / beam.slope.value() : beam.slope.value();
    return (beam.proved ? BeamWords::tr("%1 proved") : BeamWords::tr("%1 estimated")).arg(slope, 0, 'f', 4);
}

std::vector<LabelledLine> beamLines(const Snapshot& snapshot, bool withBeams, const Viewport& viewport,
                                    const Theme& theme)
{
    std::vector<LabelledLine> lines;
    const auto add = [&](const Beam& beam, bool lower, const QColor& colour, Qt::PenStyle style,
                         double weight) {
        if (const std::optional<QLineF> line = viewport.lineOf(lower ? beam.slope.reciprocal() : beam.slope))
            lines.push_back({*line, colour, style, beamLabel(beam, lower), weight});
    };
    bool hasGolden = false;
    for (const Beam& beam : withBeams ? snapshot.solution->beams() : std::vector<Beam>()) {
        hasGolden = hasGolden || beam.slope == Slope::golden();
        add(beam, false, theme.upperBeam, Qt::SolidLine, 1);
        if (beam.slope.value() > 1)
            add(beam, true, theme.lowerBeam, Qt::DashLine, 1);
    }
    if (snapshot.draws(Layer::GoldenLines) && !hasGolden) {
        for (const bool lower : {false, true})
            add({Slope::golden(), 1, true}, lower, theme.mutedText, Qt::DotLine, 0.7);
    }
    return lines;
}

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
