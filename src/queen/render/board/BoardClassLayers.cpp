#include "common/paint/Shapes.h"
#include "queen/render/Clouds.h"
#include "queen/render/board/BoardPainter.h"

#include <QPainterPath>
#include <cmath>

namespace wythoff {
namespace {

/// Calls visit(first, step) in cells for each line of squares that can move to the cold one.
template <typename Visit>
void forEachStruckLine(const Movement& movement, Cell cold, Visit visit)
{
    constexpr std::size_t mostPerDirection = 256;
    for (const Direction& direction : movement.directions()) {
        for (std::size_t line = 0; line < std::min(direction.firsts.size(), mostPerDirection); ++line)
            visit(Cell{cold.x + direction.firsts[line].dx, cold.y + direction.firsts[line].dy},
                  direction.step);
    }
}

bool isStruckByFormula(const FormulaMoves& moves, Cell from, const std::vector<Cell>& cold)
{
    return std::any_of(cold.begin(), cold.end(), [&](Cell to) {
        return to.x <= from.x && to.y <= from.y && to != from &&
               moves.formula()
                   .at(from, {static_cast<int>(from.x - to.x), static_cast<int>(from.y - to.y)})
                   .holds;
    });
}

void shadeStruckSquares(QPainter& painter, const BoardFrame& frame)
{
    const Movement& movement = frame.snapshot.variant.rules().movement;
    const Region region = frame.viewport.visible();
    const Cell low = toCell(region.low);
    const Cell high = toCell(region.high);
    const std::int64_t width = high.x - low.x + 1;
    std::vector<bool> struck(width * (high.y - low.y + 1));
    for (const Square& cold : frame.snapshot.sieved) {
        forEachStruckLine(movement, toCell(cold), [&](Cell cell, Step step) {
            for (; cell.x <= high.x && cell.y <= high.y; cell = {cell.x + step.dx, cell.y + step.dy}) {
                if (cell.x >= low.x && cell.y >= low.y)
                    struck[(cell.y - low.y) * width + cell.x - low.x] = true;
                if (step.isZero())
                    break;
            }
        });
    }
    const std::vector<Square>& sieved = frame.snapshot.sieved;
    std::vector<Cell> coldCells(sieved.size());
    std::transform(sieved.begin(), sieved.end(), coldCells.begin(), toCell);
    const QRectF first = frame.viewport.rectOf(region.low);
    const QColor shade =
        withAlpha(frame.look.theme.window, 0.8); // What is struck fades, and the free squares stay.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::int64_t index = 0; index < std::ssize(struck); ++index) {
        const Cell offset{index % width, index / width};
        bool isStruck = struck[index];
        movement.forEachSpecialOption(
            low.x + offset.x, low.y + offset.y, [&](std::int64_t x, std::int64_t y) {
                isStruck =
                    isStruck || std::find(sieved.begin(), sieved.end(), Cell{x, y}.square()) != sieved.end();
            });
        if (const FormulaMoves* formula = movement.formula())
            isStruck = isStruckByFormula(*formula, {low.x + offset.x, low.y + offset.y}, coldCells);
        if (isStruck)
            painter.fillRect(
                first.translated(QPointF(static_cast<double>(offset.x), static_cast<double>(-offset.y)) *
                                 first.width()),
                shade);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintDrawing(QPainter& painter, const BoardFrame& frame, const Drawing& drawing, const QColor& colour)
{
    const double unit = frame.viewport.unit();
    const double width = std::clamp(unit * 0.11, 3 * frame.look.scale(), 9 * frame.look.scale());
    if (drawing.from == drawing.to) {
        if (frame.viewport.visible().contains(drawing.to))
            drawRing(painter, frame.viewport.centreOf(drawing.to), std::max(unit * 1.02, 6 * width),
                     QPen(colour, width * 0.8));
        return;
    }
    const std::optional<QLineF> line = frame.viewport.lineOf(drawing.from, drawing.to);
    if (!line || line->length() < 1)
        return;
    const double trim = unit * 0.27 / line->length();
    if (const std::optional<QLineF> seen =
            clipped({line->pointAt(trim), line->pointAt(1 - trim)}, frame.viewport.pane()))
        drawArrow(painter, *seen, width, withAlpha(colour, 0.88));
}

/// A question mark, and frames on the squares whose values decide it.
void paintAskedValue(QPainter& painter, const BoardFrame& frame)
{
    const std::optional<Square>& asked = frame.snapshot.display.askedValue;
    if (!asked || !showsGrundyNumbers(frame) || !frame.viewport.shows(*asked))
        return;
    const Theme& theme = frame.look.theme;
    const double unit = frame.viewport.unit();
    const QMarginsF inset = QMarginsF(1, 1, 1, 1) * unit * 0.08;
    painter.setPen(QPen(theme.accent, unit * 0.06));
    painter.setBrush(Qt::NoBrush);
    frame.snapshot.variant.rules().movement.forEachOption(toCell(*asked), [&](Cell option) {
        painter.drawRoundedRect(frame.viewport.rectOf(option.square()) - inset, unit * 0.1, unit * 0.1);
    });
    const std::optional<int>& value = frame.snapshot.answer.value;
    drawDisc(painter, frame.viewport.centreOf(*asked), unit * 0.84, theme.accent);
    painter.setPen(theme.onAccent);
    painter.setFont(Look::fontOfSize(unit * 0.45, true));
    drawCentredText(painter, frame.viewport.centreOf(*asked),
                    value ? QString::number(*value) : QStringLiteral("?"));
}

} // namespace

void paintSieve(QPainter& painter, const BoardFrame& frame)
{
    const std::vector<Square>& sieved = frame.snapshot.sieved;
    const Viewport& viewport = frame.viewport;
    if (sieved.empty() || viewport.visible().low.larger() > 5000)
        return;
    if (viewport.unit() >= 6)
        shadeStruckSquares(painter, frame);

    const Theme& theme = frame.look.theme;
    const Movement& movement = frame.snapshot.variant.rules().movement;
    // The shading shows the older steps; their lines too would bury a rule with many.
    const bool hasFewLines =
        std::all_of(movement.directions().begin(), movement.directions().end(),
                    [](const Direction& direction) { return direction.firsts.size() <= 3; });
    // Each pair's lines have one colour, and start from a ring of it, so that the eye can follow them.
    const std::array colours{theme.counter, theme.lowerBeam, theme.second, theme.cold};
    for (std::size_t index = hasFewLines ? 0 : sieved.size() - 2; index < sieved.size(); ++index) {
        const bool isNew = index + 2 >= sieved.size();
        const double width =
            std::min((isNew ? 3 : 1.3) * frame.look.scale(), viewport.unit() * (isNew ? 0.3 : 0.12));
        const QPen pen(isNew ? theme.warning : colours.at(index / 2 % colours.size()), width);
        drawRing(painter, viewport.centreOf(sieved[index]), viewport.unit() * 0.8, pen);
        forEachStruckLine(movement, toCell(sieved[index]), [&](Cell first, Step step) {
            const QPointF start = viewport.centreOf(first.square());
            const QPointF direction(step.dx, -step.dy);
            const double back = viewport.unit() * (1 - 0.4 / std::max(1.0, std::hypot(step.dx, step.dy)));
            if (step.isZero()) {
                drawCross(painter, start, viewport.unit() * 0.35, pen);
            } else if (const std::optional<QLineF> line =
                           clipped({start - direction * back, start + direction * 1e7}, viewport.pane())) {
                painter.setPen(pen);
                painter.drawLine(*line);
            }
        });
    }
}

void paintMarks(QPainter& painter, const BoardFrame& frame)
{
    const Theme& theme = frame.look.theme;
    const double size = std::max(frame.viewport.unit(), 8.0);
    const Region region = frame.viewport.visible();
    if (frame.snapshot.taskRegion) { // The rest of the board is veiled.
        QPainterPath outside;
        outside.addRect(frame.viewport.pane());
        outside.addRect(frame.viewport.rectOf(*frame.snapshot.taskRegion) & frame.viewport.pane());
        painter.fillPath(outside, withAlpha(theme.window, 0.7));
    }
    for (const Square& square : frame.snapshot.answer.coldSquares) {
        if (!region.contains(square))
            continue;
        drawDisc(painter, frame.viewport.centreOf(square), size * 0.56, theme.cold);
        if (square == Square{0, 0})
            drawStar(painter, frame.viewport.centreOf(square), size * 0.36, theme.surface);
    }
    for (const auto& mark : frame.snapshot.display.marks) {
        if (!region.contains(mark.first))
            continue;
        const QPointF centre = frame.viewport.centreOf(mark.first);
        if (mark.second == Heat::Cold) {
            drawDisc(painter, centre, size * 0.62, withAlpha(theme.cold, 0.3));
            drawRing(painter, centre, size * 0.62, QPen(theme.cold, size * 0.09));
        } else {
            drawCross(painter, centre, size * 0.36,
                      QPen(theme.upperBeam, size * 0.08, Qt::SolidLine, Qt::RoundCap));
        }
    }
    paintAskedValue(painter, frame);
    for (const QPointF& centre : cloudOf(frame.snapshot.wrongMarks, frame.viewport).points) {
        const QPointF badge = centre + QPointF(0.3, -0.3) * size;
        painter.setPen(QPen(theme.warning, size * 0.07));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(centre - QPointF(size, size) * 0.46, QSizeF(size, size) * 0.92));
        drawDisc(painter, badge, size * 0.42, theme.warning);
        painter.setPen(theme.surface);
        painter.setFont(Look::fontOfSize(size * 0.32, true));
        drawCentredText(painter, badge, QStringLiteral("!"));
    }
}

void paintDrawings(QPainter& painter, const BoardFrame& frame)
{
    for (const Drawing& drawing : frame.snapshot.display.drawings)
        paintDrawing(painter, frame, drawing, frame.look.theme.second);
    if (frame.pointer.sketch)
        paintDrawing(painter, frame, *frame.pointer.sketch, frame.look.theme.second);
    for (const Drawing& pointer : frame.snapshot.pointers)
        paintDrawing(painter, frame, pointer, frame.look.theme.accent);
}

} // namespace wythoff
