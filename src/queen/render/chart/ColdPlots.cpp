#include "queen/render/chart/ColdPlots.h"

#include "queen/solver/cold/BeamEstimate.h"
#include "queen/text/SquareText.h"

#include <cmath>

namespace wythoff {
namespace {

struct NumberedPair {
    BigInt number;
    Square square;
};

/// About `most` pairs from `first` up to `end`: all if they are few, else short runs spread evenly.
std::vector<NumberedPair> samplePairs(const Solution& solution, const BigInt& first, const BigInt& end,
                                      int most)
{
    constexpr int runs = 256;
    const BigInt count = end - first;
    std::vector<NumberedPair> sample;
    const auto addRun = [&](BigInt number, int length) {
        for (Square& pair : solution.pairs(number, length))
            sample.push_back({number++, std::move(pair)});
    };
    if (count <= most) {
        if (count > 0)
            addRun(first, static_cast<int>(toMachine(count)));
        return sample;
    }
    // In a scattered order, so that the sample is still even where a slow rule allows fewer runs.
    for (int run = 0; run < std::min(runs, solution.lookupsPerFrame(end)); ++run)
        addRun(first + count * (run * 159 % runs) / runs, most / runs);
    return sample;
}

std::vector<NumberedPair> sievedPairs(const Snapshot& snapshot, const Region& numbers)
{
    std::vector<NumberedPair> pairs;
    for (std::size_t index = 0; index < snapshot.sieved.size(); index += 2) {
        if (const int number = static_cast<int>(index / 2);
            number >= numbers.low.x && number <= numbers.high.x)
            pairs.push_back({number, snapshot.sieved[index]});
    }
    return pairs;
}

LabelledLine levelLine(const QRectF& area, double height, const QColor& colour, Qt::PenStyle style,
                       const QString& label)
{
    return {
        {area.left(), area.bottom() - height, area.right(), area.bottom() - height}, colour, style, label};
}

/// The rule's beams and the golden line, as far as they may be shown.
std::vector<std::pair<Beam, bool>> shownBeams(const Snapshot& snapshot)
{
    std::vector<std::pair<Beam, bool>> beams;
    for (const Beam& beam : snapshot.solution->beams())
        beams.emplace_back(beam, true);
    if (snapshot.draws(Layer::GoldenLines) && (beams.empty() || beams.front().first.slope != Slope::golden()))
        beams.emplace_back(Beam{Slope::golden(), 1, true}, false);
    return beams;
}

/// Where y/x is an axis, the beam's line does not slope.
QString ratioLabel(const Beam& beam)
{
    return beam.slope == Slope::golden() ? leftToRight(QStringLiteral("y/x = φ")) : beamLabel(beam, false);
}

double distanceFromBeam(const std::vector<Beam>& beams, const Square& pair)
{
    double nearest = HUGE_VAL;
    for (const Beam& beam : beams) {
        const double height = beam.slope.heightAbove(pair.x, pair.y);
        nearest = std::abs(height) < std::abs(nearest) ? height : nearest;
    }
    return nearest;
}

/// y/x, or the distance from the beam, against n.
Plot plotByNumber(const Snapshot& snapshot, const Viewport& viewport, const Look& look)
{
    const Solution& solution = *snapshot.solution;
    const bool ratios = snapshot.staging.chart == ChartKind::Ratio;
    const bool golden = !solution.beams().empty() && solution.beams().front().slope == Slope::golden();
    const QRectF area = viewport.pane();
    Plot plot{area, PlotWords::tr("pair number n"),
              ratios   ? QStringLiteral("y/x")
              : golden ? leftToRight(QStringLiteral("y − φx"))
                       : PlotWords::tr("height above the nearest beam"),
              columnTicks(viewport, look)};

    const Region region = viewport.framed();
    const BigInt end = std::min<BigInt>(region.high.x + 1, solution.pairCount().value_or(region.high.x + 1));
    if (plotsAllSquares(snapshot) && end <= region.high.x)
        plot.unknown << (QRectF(QPointF(area.left() + viewport.columns().pixelOf(end), area.top()),
                                area.bottomRight()) &
                         area);
    std::vector<NumberedPair> sample = plotsAllSquares(snapshot)
                                           ? samplePairs(solution, region.low.x, end, 1024)
                                           : sievedPairs(snapshot, region);
    std::erase_if(sample, [&](const NumberedPair& pair) {
        return ratios ? pair.square.x == 0 : solution.beams().empty();
    });

    std::vector<double> values;
    values.reserve(sample.size());
    for (const NumberedPair& pair : sample)
        values.push_back(ratios ? quotient(pair.square.y, pair.square.x)
                                : distanceFromBeam(solution.beams(), pair.square));
    std::vector<double> levels = values;
    for (const auto& beam : shownBeams(snapshot))
        levels.push_back(ratios ? beam.first.slope.value() : 0);
    if (levels.empty())
        levels = {1, 2};
    const auto range = std::minmax_element(levels.begin(), levels.end());
    const RealAxis axis(*range.first, *range.second, area.height(), 0.01);
    plot.yTicks = axis.ticks(2.6 * look.textSize);

    Cloud cloud{.size = (sample.size() > 200 ? 3.4 : 6.5) * look.scale(), .colour = look.theme.cold};
    for (std::size_t index = 0; index < sample.size(); ++index) {
        cloud.points << QPointF(area.left() + viewport.columns().pixelOf(sample[index].number),
                                area.bottom() - axis.pixelOf(values[index]));
        plot.squares.push_back({sample[index].square.x, sample[index].square.y});
        if (snapshot.staging.selection && snapshot.staging.selection->upper() == sample[index].square)
            plot.selection = cloud.points.last();
    }
    plot.clouds = {cloud};
    if (sample.empty() && !plotsAllSquares(snapshot))
        plot.notice = PlotWords::tr("Answers are hidden. This view grows with the sieve, in Discover.");
    if (!ratios) {
        plot.lines = {
            levelLine(area, axis.pixelOf(0), look.theme.upperBeam, Qt::SolidLine, PlotWords::tr("the beam"))};
        return plot;
    }
    for (const auto& beam : shownBeams(snapshot))
        plot.lines.push_back(levelLine(area, axis.pixelOf(beam.first.slope.value()),
                                       beam.second ? look.theme.upperBeam : look.theme.mutedText,
                                       beam.second ? Qt::SolidLine : Qt::DotLine, ratioLabel(beam.first)));
    return plot;
}

Plot plotHistogram(const Snapshot& snapshot, const QRectF& area, const Look& look)
{
    constexpr int binCount = 81;
    const Solution& solution = *snapshot.solution;
    const BigInt top = std::min<BigInt>(big(usualBeamRange),
                                        solution.numberedColumns().value_or(big(usualBeamRange + 1)) - 1);
    Plot plot{area, PlotWords::tr("y/x for x from %1 to %2").arg(shortText(BigInt(top / 2)), shortText(top)),
              PlotWords::tr("share of pairs, %")};
    std::vector<double> ratios;
    for (const NumberedPair& pair :
         samplePairs(solution, solution.pairsBefore(top / 2 + 1), solution.pairsBefore(top + 1), 8192))
        ratios.push_back(quotient(pair.square.y, pair.square.x));
    if (ratios.empty())
        return plot;
    std::vector<double> levels = ratios;
    for (const auto& beam : shownBeams(snapshot))
        levels.push_back(beam.first.slope.value());
    const auto range = std::minmax_element(levels.begin(), levels.end());
    const RealAxis across(*range.first, *range.second, area.width(), 0.2);
    std::vector<double> shares(binCount);
    for (const double ratio : ratios)
        shares.at(static_cast<std::size_t>(across.pixelOf(ratio) / area.width() * binCount)) +=
            100.0 / static_cast<double>(ratios.size());

    const double highest = *std::max_element(shares.begin(), shares.end());
    const RealAxis up(highest * 0.08, highest * 1.223, area.height(), 0); // Puts 0 on the axis.
    const double width = area.width() / binCount;
    for (int bin = 0; bin < binCount; ++bin) {
        if (const double height = std::max(1.5, up.pixelOf(shares[bin])); shares[bin] > 0)
            plot.bars << QRectF(area.left() + bin * width, area.bottom() - height, width - 0.5, height);
    }
    plot.xTicks = across.ticks(4 * look.textSize);
    plot.yTicks = up.ticks(2.6 * look.textSize);
    for (const auto& beam : shownBeams(snapshot)) {
        const double x = area.left() + across.pixelOf(beam.first.slope.value());
        plot.lines.push_back({{x, area.bottom(), x, area.top()},
                              beam.second ? look.theme.upperBeam : look.theme.mutedText,
                              beam.second ? Qt::SolidLine : Qt::DotLine,
                              ratioLabel(beam.first),
                              0.7});
    }
    return plot;
}

Plot plotDensity(const Snapshot& snapshot, const Viewport& viewport, const Look& look)
{

    const Solution& solution = *snapshot.solution;
    const QRectF area = viewport.pane();
    const Region region = viewport.framed();
    const BigInt last =
        std::min<BigInt>(region.high.x, solution.numberedColumns().value_or(region.high.x + 1) - 1);
    const BigInt atZero = solution.pairsBefore(1);
    const double bound = 1 / Slope::golden().value();
    std::vector<std::pair<BigInt, double>> densities;
    std::vector<double> levels{bound};
    const int samples = std::min(128, solution.lookupsPerFrame(last));
    for (int sample = samples; sample > 0 && region.low.x < last; --sample) {
        const BigInt x = region.low.x + (last - region.low.x) * sample / samples;
        if (x > 0) {
            levels.push_back(quotient(solution.pairsBefore(x + 1) - atZero, x));
            densities.emplace_back(x, levels.back());
        }
    }
    const auto range = std::minmax_element(levels.begin(), levels.end());
    const RealAxis axis(*range.first, *range.second, area.height(), 0.02);
    Plot plot{area, QStringLiteral("x"), PlotWords::tr("density of the x values"),
              columnTicks(viewport, look), axis.ticks(2.6 * look.textSize)};
    if (!densities.empty())
        plot.xTitle = PlotWords::tr("x; the density is %1 at %2")
                          .arg(densities.front().second, 0, 'f', 4)
                          .arg(shortText(last));
    Cloud cloud{.size = 4 * look.scale(), .colour = look.theme.cold};
    for (const auto& density : densities)
        cloud.points << QPointF(area.left() + viewport.columns().pixelOf(density.first),
                                area.bottom() - axis.pixelOf(density.second));
    plot.clouds = {cloud};
    plot.lines = {levelLine(area, axis.pixelOf(bound), look.theme.lowerBeam, Qt::DashLine,
                            PlotWords::tr("the bound 1/φ"))};
    return plot;
}

} // namespace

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
              const Look& look)
{
    const ChartKind kind = snapshot.staging.chart;
    if (kind == ChartKind::Positions)
        return plotPositions(snapshot, viewport, boardView, look);
    if (kind != ChartKind::Ratio && !(snapshot.hasBeams && snapshot.hasColdSquares))
        return {.area = viewport.pane(),
                .notice = PlotWords::tr("This view needs the cold squares and the beams, which are hidden.")};
    if (kind == ChartKind::Histogram)
        return plotHistogram(snapshot, viewport.pane(), look);
    return kind == ChartKind::Density ? plotDensity(snapshot, viewport, look)
                                      : plotByNumber(snapshot, viewport, look);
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
