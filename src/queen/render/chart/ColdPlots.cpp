#include "queen/render/chart/ColdPlots.h"

#include "common/text/NumberText.h"

#include <algorithm>

namespace wythoff {

BigInt usualChartSide(const Snapshot& snapshot)
{
    if (snapshot.staging.chart == ChartKind::Positions && !plotsAllSquares(snapshot)) {
        BigInt side = 0;
        for (const Square& square : squaresFoundByClass(snapshot))
            side = std::max(side, square.larger());
        return (side / 20 + 1) * 20 + 2;
    }
    if (snapshot.staging.chart == ChartKind::Positions)
        return std::max<BigInt>(62, regionOfGame(snapshot.position).width() * 9 / 8);
    if (snapshot.staging.chart == ChartKind::Density)
        return 1000;
    // A split needs many pairs to show.
    return snapshot.beamsAreEstimated && plotsAllSquares(snapshot) ? 500 : 41;
}

void frameChart(Viewport& viewport, ChartKind kind, const BigInt& side)
{
    viewport.show({{0, 0}, {side - 1, kind == ChartKind::Positions ? BigInt(side - 1) : BigInt(0)}});
}

Plot plotCold(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
              const Look& look, const ChartAxes& axes)
{
    const ChartKind kind = snapshot.staging.chart;
    if (kind == ChartKind::Positions)
        return plotPositions(snapshot, viewport, boardView, look);
    if (kind != ChartKind::Ratio && !(snapshot.hasBeams && snapshot.hasColdSquares))
        return {.area = viewport.pane(),
                .notice = PlotWords::tr("This view needs the cold squares and the beams, which are hidden.")};
    if (snapshot.solution->isUnnumbered())
        return {.area = viewport.pane(),
                .notice = PlotWords::tr(
                    "This view needs the cold squares in order, but a column may hold endlessly many.")};
    if (kind == ChartKind::Histogram)
        return plotHistogram(snapshot, viewport.pane(), look, axes);
    return kind == ChartKind::Density ? plotDensity(snapshot, viewport, look, axes)
                                      : plotByNumber(snapshot, viewport, look, axes);
}

Plot plotGrundyRow(const GrundyTable& table, int row, int columns, const QRectF& area, const Look& look)
{
    std::vector<QPointF> offsets;
    for (int x = 0; x < std::min(columns, table.width()); ++x) {
        if (table.at(x, row) != GrundyTable::none)
            offsets.emplace_back(x, table.at(x, row) - x);
    }
    Plot plot{area, QStringLiteral("x"), leftToRight(QStringLiteral("G(x, %1) − x").arg(row))};
    if (offsets.empty())
        return plot;
    const auto range = std::minmax_element(offsets.begin(), offsets.end(),
                                           [](const QPointF& a, const QPointF& b) { return a.y() < b.y(); });
    const RealAxis across(columns * 0.05, columns * 0.95, area.width(), 1);
    const RealAxis up(range.first->y(), range.second->y(), area.height(), 4);
    plot.xTicks = across.ticks(3.5 * look.textSize);
    plot.yTicks = up.ticks(1.8 * look.textSize);
    Cloud cloud{.size = (columns > 200 ? 3 : 5) * look.scale(), .colour = look.theme.cold};
    for (const QPointF& offset : offsets)
        cloud.points << QPointF(area.left() + across.pixelOf(offset.x()),
                                area.bottom() - up.pixelOf(offset.y()));
    plot.clouds = {cloud};
    return plot;
}

} // namespace wythoff
