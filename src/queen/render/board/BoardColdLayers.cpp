#include "common/paint/Shapes.h"
#include "queen/render/BeamLines.h"
#include "queen/render/Clouds.h"
#include "queen/render/board/BoardPainter.h"

namespace wythoff {
namespace {

QRectF around(const QPointF& centre, double size)
{
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

/// What a label had better not cover. Far out there is too much of it to matter.
QList<QRectF> labelObstacles(const BoardFrame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    const Viewport& viewport = frame.viewport;
    QList<QRectF> obstacles{grundyKeyRect(frame)};
    for (const Square& queen : snapshot.position.queens)
        obstacles << around(viewport.centreOf(queen), std::max(viewport.unit(), 26.0));
    if (viewport.unit() < 16)
        return obstacles;
    const Region region = viewport.visible();
    if (snapshot.draws(Layer::ColdSquares)) {
        for (const QPointF& point : cloudOf(*snapshot.solution, viewport).points.mid(0, 200))
            obstacles << around(point, viewport.unit() * 0.8);
    }
    for (std::size_t ray = 0;
         ray < std::min<std::size_t>(snapshot.targets.rays().size(), 8) && snapshot.draws(Layer::LegalMoves);
         ++ray) {
        const Ray seen = snapshot.targets.rays()[ray].within(region);
        for (BigInt index = 0; index < seen.count; ++index)
            obstacles << around(viewport.centreOf(seen.at(index)), viewport.unit() * 0.35);
    }
    return obstacles;
}

} // namespace

std::vector<LabelledLine> boardBeams(const BoardFrame& frame)
{
    if (frame.look.theme.isForPrint &&
        showsGrundyNumbers(frame)) // Black lines would strike black numbers out.
        return {};
    return beamLines(frame.snapshot, frame.snapshot.draws(Layer::Beams), frame.viewport, frame.look.theme);
}

void paintBeams(QPainter& painter, const BoardFrame& frame)
{
    for (const LabelledLine& beam : boardBeams(frame)) {
        // The glow is what stays in sight where the cold squares merge into the line. With round ends
        // Qt would take several times as long over it.
        painter.setPen(
            QPen(withAlpha(beam.colour, 0.17), 12 * frame.look.scale(), Qt::SolidLine, Qt::SquareCap));
        if (beam.weight >= 1)
            painter.drawLine(beam.line);
        painter.setPen(beam.pen(frame.look));
        painter.drawLine(beam.line);
    }
}

void paintColdSquares(QPainter& painter, const BoardFrame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    const Viewport& viewport = frame.viewport;
    const Theme& theme = frame.look.theme;
    const double unit = viewport.unit();
    const double least = 3.8 * frame.look.scale();
    const auto draw = [&](Cloud cloud, Cloud::Shape shape, double size, const QColor& colour) {
        cloud.shape = shape;
        cloud.size = size;
        cloud.colour = colour;
        cloud.rim = theme.surface;
        cloud.draw(painter, viewport.pane());
    };

    if (snapshot.compared && snapshot.draws(Layer::ColdSquares))
        draw(cloudOf(*snapshot.compared, viewport), Cloud::Shape::Diamond, std::max(unit * 0.84, least * 1.3),
             theme.second);
    const double discSize = std::max(unit * (showsGrundyNumbers(frame)        ? 0.72
                                             : unit < 14 * frame.look.scale() ? 0.75
                                                                              : 0.52),
                                     least);
    const bool showsAll = snapshot.draws(Layer::ColdSquares) && snapshot.sieved.empty();
    draw(showsAll ? cloudOf(*snapshot.solution, viewport) : cloudOf(snapshot.sieved, viewport),
         Cloud::Shape::Disc, discSize, theme.cold);
    if (snapshot.lit)
        draw(cloudOf(*snapshot.lit, viewport), Cloud::Shape::Frame, std::max(unit * 0.84, least * 1.2),
             snapshot.draws(Layer::Grundy) && !showsGrundyNumbers(frame)
                 ? (theme.isForPrint ? theme.text : QColor(0xff5ca8))
                 : theme.second);

    const Square corner{0, 0};
    if (unit >= 10 && !showsGrundyNumbers(frame) && snapshot.variant.rules().movement.onBoard(corner)) {
        const bool onDisc = showsAll ? snapshot.solution->heat(corner) == Heat::Cold
                                     : !snapshot.sieved.empty() && snapshot.sieved.front() == corner;
        drawStar(painter, viewport.centreOf(corner), unit * (onDisc ? 0.36 : 0.44),
                 onDisc ? theme.surface : theme.text);
    }
}

void paintBeamLabels(QPainter& painter, const BoardFrame& frame)
{
    const std::vector<LabelledLine> beams = boardBeams(frame);
    if (!beams.empty() && frame.labelsBeams)
        drawLineLabels(painter, beams, frame.viewport.pane(), labelObstacles(frame), frame.look);
}

} // namespace wythoff
