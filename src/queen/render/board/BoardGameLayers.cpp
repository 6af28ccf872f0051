#include "common/paint/Shapes.h"
#include "queen/render/Clouds.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/board/Pieces.h"

namespace wythoff {
namespace {

/// Calls visit(first, step, count) in pixels for the part of the ray that shows.
template <typename Visit>
void visitInPixels(const Ray& ray, const Region& region, const Viewport& viewport, Visit visit)
{
    const Ray seen = ray.within(region);
    if (seen.count > 0)
        visit(seen, viewport.centreOf(seen.first), QPointF(-ray.step.dx, ray.step.dy) * viewport.unit());
}

QRectF atLeast(const QRectF& rect, double size)
{
    const double growth = std::max(0.0, size - rect.width()) / 2;
    return rect.adjusted(-growth, -growth, growth, growth);
}

} // namespace

void paintLastMove(QPainter& painter, const BoardFrame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    if (!snapshot.draws(Layer::Queens))
        return;
    const QRectF pane = frame.viewport.pane();
    const QColor& trail = frame.look.theme.trail;
    painter.fillRect(frame.viewport.rectOf(snapshot.position.queens[snapshot.activeQueen]) & pane, trail);
    if (!snapshot.lastMove)
        return;
    for (const Square& square : {snapshot.lastMove->from, snapshot.lastMove->to})
        painter.fillRect(frame.viewport.rectOf(square) & pane, withAlpha(trail, 0.75));
    const std::optional<QLineF> line = frame.viewport.lineOf(snapshot.lastMove->from, snapshot.lastMove->to);
    if (const std::optional<QLineF> seen = line ? clipped(*line, pane) : std::nullopt) {
        painter.setPen(QPen(withAlpha(trail, 0.85), std::max(3.0, frame.viewport.unit() * 0.16),
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(*seen);
    }
}

void paintTargets(QPainter& painter, const BoardFrame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    const Viewport& viewport = frame.viewport;
    const Theme& theme = frame.look.theme;
    if (!snapshot.draws(Layer::LegalMoves))
        return;
    const Region region = viewport.visible();
    const double unit = viewport.unit();
    Cloud dots{.size = std::max(unit * 0.22, 2.5), .colour = blend(theme.darkSquare, theme.text, 0.5)};
    // Among Grundy values the dots step aside, into a corner of their squares.
    const QPointF aside = showsGrundyNumbers(frame) ? QPointF(-0.36, -0.36) * unit : QPointF();
    dots.size *= aside.isNull() ? 1 : 0.6;
    QList<QLineF> lines;
    // A wide band has thousands of rays, which far out all fall on the same pixels.
    const Rays& rays = snapshot.targets.rays();
    const std::size_t stride = unit < 1 ? rays.size() / 64 + 1 : 1;
    for (std::size_t ray = 0; ray < rays.size(); ray += ray < 2 ? 1 : stride) {
        visitInPixels(rays[ray], region, viewport,
                      [&](const Ray& seen, const QPointF& first, const QPointF& step) {
                          if (seen.count > 1 && step.manhattanLength() < 6) {
                              lines << QLineF(first, viewport.centreOf(seen.at(seen.count - 1)));
                              return;
                          }
                          for (int index = 0; index < seen.count; ++index)
                              dots.points << first + step * index + aside;
                      });
    }
    // Dots that touched would hide the board.
    const auto mostDots =
        static_cast<std::size_t>(std::max(1.0, viewport.pane().width() * viewport.pane().height() / 48));
    for (const QPointF& point : cloudOf(snapshot.targets.cellsIn(region, mostDots), viewport).points)
        dots.points << point + aside;
    for (const QPointF& point : cloudOf(snapshot.targets.sight(region, mostDots), viewport).points)
        dots.points << point + aside;
    dots.draw(painter, viewport.pane());
    painter.setPen(QPen(dots.colour, 1));
    painter.drawLines(lines);

    if (snapshot.forbidden) {
        visitInPixels(*snapshot.forbidden, region, viewport,
                      [&](const Ray& seen, const QPointF& first, const QPointF& step) {
                          for (int index = 0; index < seen.count; ++index)
                              drawCross(painter, first + step * index, std::max(unit * 0.6, 5.0),
                                        QPen(theme.warning, std::max(1.5, unit / 14)));
                      });
    }
}

void paintPointer(QPainter& painter, const BoardFrame& frame)
{
    const Viewport& viewport = frame.viewport;
    const Theme& theme = frame.look.theme;
    const double scale = frame.look.scale();
    const Region region = viewport.visible();
    const auto outline = [&](const std::optional<Square>& square, const QPen& pen) {
        if (!square || !region.contains(*square))
            return;
        const double inset = pen.widthF() / 2;
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            atLeast(viewport.rectOf(*square), 13 * scale).adjusted(inset, inset, -inset, -inset), 3, 3);
    };
    if (frame.pointer.hovered && viewport.unit() >= 4)
        painter.fillRect(viewport.rectOf(*frame.pointer.hovered), withAlpha(theme.accent, 0.2));
    const std::optional<Square>& pointed =
        frame.pointer.cursor ? frame.pointer.cursor : frame.pointer.hovered;
    if (pointed && showsGrundyNumbers(frame)) { // The values that its mex is taken of.
        const Movement& movement = frame.snapshot.variant.rules().movement;
        const SquareSet options =
            movement.hasOptionsAtHand(*pointed) ? movement.options(*pointed) : SquareSet();
        for (const Cell cell : options.cellsIn(region, SIZE_MAX))
            outline(cell.square(), QPen(theme.text, scale));
        for (const Ray& ray : options.rays()) {
            const Ray seen = ray.within(region);
            for (BigInt index = 0; index < seen.count; ++index)
                outline(seen.at(index), QPen(theme.text, scale));
        }
    }
    outline(frame.snapshot.display.selection, QPen(theme.accent, 3 * scale));
    outline(frame.pointer.cursor, QPen(theme.text, 2.5 * scale, Qt::DotLine));
}

void paintWinningMoves(QPainter& painter, const BoardFrame& frame)
{
    if (!frame.snapshot.draws(Layer::Verdicts))
        return;
    const double unit = frame.viewport.unit();
    constexpr std::size_t mostRings = 4000;
    const SquareSet& wins = frame.snapshot.wins;
    Cloud rings =
        wins.grid() != nullptr ? cloudOf(wins.cellsIn(frame.viewport.visible(), mostRings), frame.viewport)
        : wins.isOnRays()
            ? cloudOf(wins.ends(), frame.viewport)
            : Cloud{cloudOf(wins.sight(frame.viewport.visible(), mostRings), frame.viewport).points};
    rings.shape = Cloud::Shape::Ring;
    rings.size = std::max(unit * 0.84, 11 * frame.look.scale());
    rings.colour = frame.look.theme.text;
    rings.draw(painter, frame.viewport.pane());
}

void paintPieces(QPainter& painter, const BoardFrame& frame)
{
    paintWinningMoves(painter, frame);
    for (const Piece& pawn : pawnsOn(frame))
        pawn.paint(painter, pawn.centre);
    for (const Piece& queen : queensOn(frame)) {
        if (queen.isInSight)
            queen.paint(painter, queen.centre);
    }
}

} // namespace wythoff
