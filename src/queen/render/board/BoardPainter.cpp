#include "queen/render/board/BoardPainter.h"

#include "common/paint/AxisLabels.h"
#include "common/paint/Shapes.h"

#include <cmath>

namespace wythoff {
namespace {

void paintChequer(QPainter& painter, const Viewport& viewport, const QColor& light, const QColor& dark)
{
    const Region region = viewport.visible();
    const QRectF area = viewport.rectOf(region);
    const double unit = viewport.unit();
    // Edges on whole device pixels keep the squares crisp, and free of seams.
    const double ratio = isVector(painter) ? 64 : painter.deviceTransform().m11();
    const auto snapped = [ratio](double edge) { return std::round(edge * ratio) / ratio; };
    const int parity = floorMod(region.low.x + region.low.y, 2);
    const auto columns = static_cast<int>(toMachine(region.width()));
    const auto rows = static_cast<int>(toMachine(region.height()));
    const auto rectOf = [&](int column, int row, int across, int up) {
        return QRectF(
            QPointF(snapped(area.left() + column * unit), snapped(area.bottom() - (row + up) * unit)),
            QPointF(snapped(area.left() + (column + across) * unit), snapped(area.bottom() - row * unit)));
    };
    if (isVector(painter)) {
        for (int row = 0; row < rows; ++row) {
            for (int column = (row + parity) % 2; column < columns; column += 2)
                painter.fillRect(rectOf(column, row, 1, 1), dark);
        }
        return;
    }
    // Dark columns, and then every second row with its two colours exchanged.
    for (int column = parity; column < columns; column += 2)
        painter.fillRect(rectOf(column, 0, 1, rows) & viewport.pane(), dark);
    painter.setCompositionMode(QPainter::RasterOp_SourceXorDestination);
    for (int row = 1; row < rows; row += 2)
        painter.fillRect(rectOf(0, row, columns, 1) & viewport.pane(), QColor(light.rgb() ^ dark.rgb()));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

} // namespace

std::span<const BoardLayerPainter> boardLayers()
{
    static constexpr std::array layers{paintSquares,       paintGrundyMap, paintLastMove,  paintUnknown,
                                       paintSieve,         paintBeams,     paintTargets,   paintColdSquares,
                                       paintGrundyNumbers, paintMarks,     paintPointer,   paintBeamLabels,
                                       paintDrawings,      paintPieces,    paintGrundyKey, paintMargins};
    return layers;
}

void paintBoardLayer(QPainter& painter, BoardLayerPainter layer, const BoardFrame& frame)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    layer(painter, frame);
    painter.restore();
}

void paintBoard(QPainter& painter, const BoardFrame& frame)
{
    for (const BoardLayerPainter layer : boardLayers())
        paintBoardLayer(painter, layer, frame);
}

QRectF boardPane(const QRectF& bounds, const Look& look)
{
    const double edge = std::round(8 * look.scale());
    return bounds.adjusted(std::round(look.textSize * 2.5), edge, -edge, -std::round(look.textSize * 1.9));
}

void paintSquares(QPainter& painter, const BoardFrame& frame)
{
    const Theme& theme = frame.look.theme;
    const Viewport& viewport = frame.viewport;
    // Both colours fade to their mean before the squares are small enough to make moiré.
    const double contrast =
        frame.snapshot.draws(Layer::Squares) ? std::clamp((viewport.unit() - 6) / 8, 0.0, 1.0) : 0;
    const QColor mean = blend(theme.lightSquare, theme.darkSquare, 0.4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QColor light = blend(mean, theme.lightSquare, contrast).rgb();
    painter.fillRect(viewport.pane(), light);
    if (contrast > 0)
        paintChequer(painter, viewport, light, blend(mean, theme.darkSquare, contrast).rgb());

    const Step corner = frame.snapshot.variant.rules().movement.missingCorner();
    if (!corner.isZero())
        painter.fillRect(viewport.rectOf(Region{{0, 0}, {corner.dx - 1, corner.dy - 1}}) & viewport.pane(),
                         theme.window);
}

void paintUnknown(QPainter& painter, const BoardFrame& frame)
{
    const Snapshot& snapshot = frame.snapshot;
    if (snapshot.display.askedValue)
        return;
    const auto hatch = [&](const QList<QRectF>& rects, auto draw, const QString& text, const QColor& colour) {
        QRectF label({}, pillSize(text, frame.look));
        bool labelled = false;
        for (const QRectF& rect : rects) {
            draw(painter, rect, frame.look);
            // The rule's own label has the middle.
            label.moveCenter(rect.center() + QPointF(0, draw == drawHatching ? 0 : 1.2 * label.height()));
            if (!labelled && rect.contains(label)) {
                drawPill(painter, label, text, colour, frame.look);
                labelled = true;
            }
        }
    };
    const Theme& theme = frame.look.theme;
    const QString notKnown = QCoreApplication::translate("Board", "not known");
    const Viewport& viewport = frame.viewport;
    QList<QRectF> values =
        viewport.beyond({Reach::Shape::Box, snapshot.grundy ? snapshot.grundy->width() - 1 : -1});
    const bool showsValues = snapshot.draws(Layer::Grundy) && snapshot.variant.rules().hasGrundyValues();
    for (qsizetype index = 0; showsValues && snapshot.edges && index < values.size(); ++index)
        values[index] &= viewport.beyond({Reach::Shape::Strips, snapshot.edges->last()}).front();
    if (snapshot.compared && snapshot.draws(Layer::ColdSquares))
        hatch(viewport.beyond(snapshot.compared->reach()), drawSecondHatching, "◇ " + notKnown, theme.second);
    else if (snapshot.lit && !showsValues)
        hatch(values, drawSecondHatching, "□ " + notKnown, theme.second);
    if (showsValues || snapshot.draws(Layer::ColdSquares))
        hatch(showsValues ? values : viewport.beyond(snapshot.solution->reach()), drawHatching, notKnown,
              theme.mutedText);
}

// The margins are painted over whatever spilled from the pane, because SVG ignores clipping.
void paintMargins(QPainter& painter, const BoardFrame& frame)
{
    const QRectF pane = frame.viewport.pane();
    const QRectF& bounds = frame.bounds;
    const Look& look = frame.look;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& margin : {QRectF(bounds.topLeft(), QPointF(bounds.right(), pane.top())),
                                 QRectF(bounds.topLeft(), QPointF(pane.left(), bounds.bottom())),
                                 QRectF(QPointF(pane.right(), bounds.top()), bounds.bottomRight()),
                                 QRectF(QPointF(bounds.left(), pane.bottom()), bounds.bottomRight())})
        painter.fillRect(margin, look.theme.window);
    if (!frame.snapshot.draws(Layer::Coordinates))
        return;

    std::vector<BigInt> xs;
    std::vector<BigInt> ys;
    if (frame.snapshot.draws(Layer::Queens)) {
        const Square& queen = frame.snapshot.position.queens[frame.snapshot.activeQueen];
        xs = {queen.x};
        ys = {queen.y};
    }
    const double gutter = pane.left() - bounds.left();
    const double spacing = look.textSize * (frame.viewport.unit() >= look.textSize * 1.25 ? 1.25 : 3);
    drawAxisLabels(
        painter, fittingTicks(frame.viewport.columns(), pane.width(), Qt::Horizontal, gutter, spacing, look),
        Qt::Horizontal, pane, gutter, look, xs);
    drawAxisLabels(painter,
                   fittingTicks(frame.viewport.rows(), pane.height(), Qt::Vertical, gutter, spacing, look),
                   Qt::Vertical, pane, gutter, look, ys);
}

} // namespace wythoff
