#include "queen/render/chart/ColdPlots.h"

#include "common/text/NumberText.h"

#include <algorithm>

namespace wythoff {

namespace {

Plot withNoteOnBeams(Plot plot, const Snapshot& snapshot)
{
    const Solution& solution = *snapshot.solution;
    if (snapshot.hasBeams && solution.beams().empty() &&
        solution.reach().bound >= snapshot.variant.method().beamBound())
        plot.notes << PlotWords::tr("No beam is known: there is none, or too little is solved to tell.");
    return plot;
}

/// For a chart of the pairs. Empty if nothing stands in the way.
QString whyNotCompared(const Snapshot& snapshot)
{
    if (snapshot.compared && snapshot.compared->isUnnumbered())
        return PlotWords::tr("This view cannot show the compared rule: one of its columns may hold endlessly "
                             "many cold squares.");
    if (snapshot.compared && snapshot.display.chart == ChartKind::Distance &&
        snapshot.compared->beams().empty())
        return PlotWords::tr("This view cannot show the compared rule: no beam of it is known.");
    return {};
}

} // namespace

BigInt usualChartSide(const Snapshot& snapshot)
{
    if (snapshot.display.chart == ChartKind::Positions && !plotsAllSquares(snapshot)) {
        BigInt side = 0;
        for (const Square& square : squaresFoundByClass(snapshot))
            side = std::max(side, square.larger());
        return (side / 20 + 1) * 20 + 2;
    }
    if (snapshot.display.chart == ChartKind::Positions)
        return std::max<BigInt>(62, regionOfGame(snapshot.position).width() * 9 / 8);
    if (snapshot.display.chart == ChartKind::Density)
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
    const ChartKind kind = snapshot.display.chart;
    if (kind == ChartKind::Positions)
        return withNoteOnBeams(plotPositions(snapshot, viewport, boardView, look), snapshot);
    if (kind != ChartKind::Ratio && !(snapshot.hasBeams && snapshot.hasColdSquares))
        return {.area = viewport.pane(),
                .notice = PlotWords::tr("This view needs the cold squares and the beams, which are hidden.")};
    if (snapshot.solution->isUnnumbered())
        return {.area = viewport.pane(),
                .notice = PlotWords::tr(
                    "This view needs the cold squares in order, but a column may hold endlessly many.")};
    if (kind == ChartKind::Distance && snapshot.solution->beams().empty())
        return {.area = viewport.pane(),
                .notice = PlotWords::tr("This view needs a beam, and none is known.")};
    Snapshot shown = snapshot;
    const QString omission = whyNotCompared(snapshot);
    if (!omission.isEmpty())
        shown.compared = nullptr;
    Plot plot = kind == ChartKind::Histogram
                    ? withNoteOnBeams(plotHistogram(shown, viewport.pane(), look, axes), shown)
                : kind == ChartKind::Density
                    ? plotDensity(shown, viewport, look, axes)
                    : withNoteOnBeams(plotByNumber(shown, viewport, look, axes), shown);
    plot.omission = omission;
    return plot;
}

Plot plotGrundyRow(const GrundyTable& table, int row, int columns, bool subtractsX, const QRectF& area,
                   const Look& look)
{
    std::vector<QPointF> offsets;
    for (int x = 0; x < std::min(columns, table.width()); ++x) {
        if (table.at(x, row) != GrundyTable::none)
            offsets.emplace_back(x, table.at(x, row) - (subtractsX ? x : 0));
    }
    Plot plot{area, QStringLiteral("x"),
              leftToRight(QStringLiteral("G(x, %1)").arg(row) + (subtractsX ? " − x" : ""))};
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
