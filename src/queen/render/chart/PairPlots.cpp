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

struct PairSample {
    std::vector<NumberedPair> pairs;
    bool isThinned = false;

    void addRun(const Solution& solution, BigInt number, int length)
    {
        for (Square& pair : solution.pairs(number, length))
            pairs.push_back({number++, std::move(pair)});
    }
};

/// About `most` pairs: all if they are few, else short runs spread evenly, and the thin beams' own.
PairSample samplePairs(const Solution& solution, const NumberAxis& axis, int most)
{
    const int runs = most / 4;
    const BigInt end = std::min<BigInt>(axis.high() + 1, solution.pairCount().value_or(axis.high() + 1));
    PairSample sample{{}, end - axis.low() > most};
    if (!sample.isThinned) {
        if (end > axis.low())
            sample.addRun(solution, axis.low(), static_cast<int>(toMachine(end - axis.low())));
        return sample;
    }
    // In a scattered order, so that the sample is still even where a slow rule allows fewer runs.
    for (int run = 0; run < std::min(runs, solution.lookupsPerFrame(end)); ++run) {
        const int place = run * (runs * 159 / 256 | 1) % runs;
        const BigInt first = axis.along(end, place, runs);
        const BigInt next = axis.along(end, place + 1, runs);
        if (next > first)
            sample.addRun(solution, first, static_cast<int>(clampToMachine(next - first, 1, 4)));
        for (const Beam& beam : solution.beams()) {
            for (const std::int64_t number : membersAmong(beam, first + 4, next, 1))
                sample.addRun(solution, big(number), 1);
        }
    }
    return sample;
}

PairSample sievedPairs(const Snapshot& snapshot, const NumberAxis& axis)
{
    PairSample sample;
    for (std::size_t index = 0; index < snapshot.sieved.size(); index += 2) {
        if (const int number = static_cast<int>(index / 2); number >= axis.low() && number <= axis.high())
            sample.pairs.push_back({number, snapshot.sieved[index]});
    }
    return sample;
}

/// The lines of the rule's upper beams, and the golden one, as far as they may be shown. None is placed yet.
std::vector<std::pair<double, LabelledLine>> ratioLines(const Snapshot& snapshot, const Theme& theme)
{
    const QString golden = leftToRight(QStringLiteral("y/x = φ")); // Here a beam's line does not slope.
    std::vector<std::pair<double, LabelledLine>> lines;
    bool hasGolden = false;
    for (const Beam& beam : snapshot.solution->beams()) {
        const bool isGolden = beam.slope == Slope::golden();
        hasGolden = hasGolden || isGolden;
        if (beam.slope.value() >= 1)
            lines.emplace_back(
                beam.slope.value(),
                LabelledLine{{}, theme.upperBeam, Qt::SolidLine, isGolden ? golden : beamLabel(beam, false)});
    }
    if (snapshot.draws(Layer::GoldenLines) && !hasGolden)
        lines.emplace_back(Slope::golden().value(), LabelledLine{{}, theme.mutedText, Qt::DotLine, golden});
    return lines;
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

/// Values against n or x.
struct Series {
    std::vector<BigInt> numbers;
    std::vector<double> values;
    Cloud cloud;
};

Cloud comparedCloud(double size, const Look& look)
{
    return {.shape = Cloud::Shape::Diamond, .size = size * 1.4, .colour = look.theme.second};
}

/// Hatches the axis from where the rule's numbers end, and from where the compared rule's do.
void markUnsolved(Plot& plot, const Snapshot& snapshot, const NumberAxis& across,
                  std::optional<BigInt> (Solution::*endOf)() const)
{
    const auto past = [&](const Solution& solution) {
        const std::optional<BigInt> end = solution.numbersAllInReach() ? std::nullopt : (solution.*endOf)();
        return end && *end <= across.high()
                   ? QRectF(QPointF(across.pixelOf(std::max(*end, across.low())), plot.area.top()),
                            plot.area.bottomRight()) &
                         plot.area
                   : QRectF();
    };
    if (const QRectF rest = past(*snapshot.solution); !rest.isEmpty())
        plot.unknown << rest;
    if (snapshot.compared)
        markPartlyUnknown(plot, {past(*snapshot.compared)}, comparedUnknownText());
}

/// Fills in the plot's axes, clouds and level lines. Returns which points of the first series it holds.
std::vector<std::size_t> plotSeries(Plot& plot, std::vector<Series> all,
                                    const std::vector<std::pair<double, LabelledLine>>& lines,
                                    const NumberAxis& across, const ChartAxes& axes, const Look& look)
{
    const QRectF& area = plot.area;
    std::vector<double> values;
    for (const Series& series : all)
        values.insert(values.end(), series.values.begin(), series.values.end());
    std::vector<double> levels(lines.size());
    std::transform(lines.begin(), lines.end(), levels.begin(), [](const auto& line) { return line.first; });
    const RealAxis up = axes.up ? RealAxis::exactly(axes.up->low, axes.up->high, area.height())
                                : axisForBulk(values, levels, area.height(), 0.01);
    plot.xTicks = across.ticks(look);
    plot.yTicks = up.ticks(2.6 * look.textSize);
    if (const auto outside =
            std::count_if(values.begin(), values.end(), [&](double value) { return !up.contains(value); });
        outside > 0 && !axes.up)
        plot.yTitle = PlotWords::tr("%1 (points out of view: %2)").arg(plot.yTitle, QString::number(outside));
    std::vector<std::size_t> held;
    for (Series& series : all) {
        for (std::size_t index = 0; index < series.values.size(); ++index) {
            if (!up.contains(series.values[index]))
                continue;
            series.cloud.points << QPointF(across.pixelOf(series.numbers[index]),
                                           area.bottom() - up.pixelOf(series.values[index]));
            if (plot.clouds.empty())
                held.push_back(index);
        }
        plot.clouds.push_back(std::move(series.cloud));
    }
    for (const std::pair<double, LabelledLine>& line : lines) {
        const double y = area.bottom() - up.pixelOf(line.first);
        if (up.contains(line.first))
            plot.lines.emplace_back(line.second).line = {area.left(), y, area.right(), y};
    }
    return held;
}

Series densities(const Solution& solution, const NumberAxis& axis, int samples, Cloud cloud)
{
    const BigInt last =
        std::min<BigInt>(axis.high(), solution.numberedColumns().value_or(axis.high() + 1) - 1);
    const BigInt atZero = solution.pairsBefore(1);
    Series series{{}, {}, std::move(cloud)};
    samples = std::min(samples, solution.lookupsPerFrame(last));
    for (int sample = samples; sample > 0 && axis.low() < last; --sample) {
        const BigInt x = axis.along(last, sample, samples);
        if (x > 0) {
            series.numbers.push_back(x);
            series.values.push_back(quotient(solution.pairsBefore(x + 1) - atZero, x));
        }
    }
    return series;
}

/// Of the pairs with top/2 < x ≤ top, in runs spread evenly if they are many.
std::vector<double> ratiosUpTo(const Solution& solution, const BigInt& top)
{
    constexpr int runs = 256;
    const BigInt first = solution.pairsBefore(top / 2 + 1);
    const BigInt count = solution.pairsBefore(top + 1) - first;
    std::vector<double> ratios;
    for (int run = 0; run < runs; ++run) {
        const BigInt from = first + count * run / runs;
        const int length = static_cast<int>(clampToMachine(first + count * (run + 1) / runs - from, 0, 32));
        for (const Square& pair : length > 0 ? solution.pairs(from, length) : std::vector<Square>())
            ratios.push_back(quotient(pair.y, pair.x));
    }
    return ratios;
}

} // namespace

Plot plotByNumber(const Snapshot& snapshot, const Viewport& viewport, const Look& look, const ChartAxes& axes)
{
    const Solution& solution = *snapshot.solution;
    const bool ratios = snapshot.display.chart == ChartKind::Ratio;
    const bool golden = !snapshot.compared && solution.beams().size() == 1 &&
                        solution.beams().front().slope == Slope::golden();
    const QRectF area = viewport.pane();
    Plot plot{area, PlotWords::tr("pair number n"),
              ratios   ? QStringLiteral("y/x")
              : golden ? leftToRight(QStringLiteral("y − φx"))
                       : PlotWords::tr("height above the nearest beam")};
    const NumberAxis across(viewport, axes.isLogarithmic);
    if (plotsAllSquares(snapshot))
        markUnsolved(plot, snapshot, across, &Solution::pairCount);

    const auto seriesOf = [&](PairSample& sample, const std::vector<Beam>& beams, Cloud cloud) {
        std::erase_if(sample.pairs, [&](const NumberedPair& pair) { return ratios && pair.square.x == 0; });
        Series series{{}, {}, std::move(cloud)};
        series.cloud.isThinned = sample.isThinned;
        for (const NumberedPair& pair : sample.pairs) {
            series.numbers.push_back(pair.number);
            series.values.push_back(ratios ? quotient(pair.square.y, pair.square.x)
                                           : distanceFromBeam(beams, pair.square));
        }
        return series;
    };
    PairSample sample = plotsAllSquares(snapshot) ? samplePairs(solution, across, axes.mostPoints)
                                                  : sievedPairs(snapshot, across);
    const double size = (sample.pairs.size() > 2000  ? 2.4
                         : sample.pairs.size() > 200 ? 3.4
                                                     : 6.5) *
                        look.scale();
    std::vector all{seriesOf(sample, solution.beams(), {.size = size, .colour = look.theme.cold})};
    if (snapshot.compared && plotsAllSquares(snapshot)) {
        PairSample other = samplePairs(*snapshot.compared, across, axes.mostPoints);
        all.push_back(seriesOf(other, snapshot.compared->beams(), comparedCloud(size, look)));
    }
    const std::vector<std::size_t> held = plotSeries(
        plot, std::move(all),
        ratios ? ratioLines(snapshot, look.theme)
               : std::vector{std::pair(
                     0.0, LabelledLine{{}, look.theme.upperBeam, Qt::SolidLine, PlotWords::tr("the beam")})},
        across, axes, look);
    for (const std::size_t index : held) {
        const Square& pair = sample.pairs[index].square;
        if (snapshot.display.selection && snapshot.display.selection->upper() == pair)
            plot.selection = plot.clouds.front().points[std::ssize(plot.squares)];
        plot.squares.push_back({pair.x, pair.y});
    }
    if (sample.pairs.empty() && !plotsAllSquares(snapshot))
        plot.notice = PlotWords::tr("Answers are hidden. This view grows with the sieve, in Discover.");
    return plot;
}

Plot plotHistogram(const Snapshot& snapshot, const QRectF& area, const Look& look, const ChartAxes& axes)
{
    constexpr int binCount = 81;
    const Solution& solution = *snapshot.solution;
    const auto lastColumn = [](const Solution& of) {
        return std::min<BigInt>(big(usualBeamRange),
                                of.numberedColumns().value_or(big(usualBeamRange + 1)) - 1);
    };
    const BigInt top = lastColumn(solution);
    Plot plot{area, PlotWords::tr("y/x for x from %1 to %2").arg(shortText(BigInt(top / 2)), shortText(top)),
              PlotWords::tr("share of pairs, %")};
    const std::vector<double> ratios = ratiosUpTo(solution, top);
    std::vector<double> compared;
    if (snapshot.compared) {
        const BigInt comparedTop = std::min(top, lastColumn(*snapshot.compared));
        compared = ratiosUpTo(*snapshot.compared, comparedTop);
        if (comparedTop < top || compared.empty())
            plot.notes << PlotWords::tr("For the compared rule, x runs from %1 to %2.")
                              .arg(shortText(BigInt(comparedTop / 2)), shortText(comparedTop));
    }
    if (ratios.empty() && compared.empty())
        return plot;
    const std::vector<std::pair<double, LabelledLine>> lines = ratioLines(snapshot, look.theme);
    std::vector<double> levels = ratios;
    levels.insert(levels.end(), compared.begin(), compared.end());
    for (const auto& line : lines)
        levels.push_back(line.first);
    const auto range = std::minmax_element(levels.begin(), levels.end());
    const RealAxis across = axes.across ? RealAxis::exactly(axes.across->low, axes.across->high, area.width())
                                        : RealAxis(*range.first, *range.second, area.width(), 0.2);
    const auto sharesOf = [&](const std::vector<double>& values) {
        std::vector<double> shares(binCount);
        for (const double ratio : values) {
            if (across.contains(ratio))
                shares.at(std::min(binCount - 1,
                                   static_cast<int>(across.pixelOf(ratio) / area.width() * binCount))) +=
                    100.0 / static_cast<double>(values.size());
        }
        return shares;
    };
    const std::vector<double> shares = sharesOf(ratios);
    const std::vector<double> comparedShares = sharesOf(compared);
    const double each = 100.0 / static_cast<double>(std::max(ratios.size(), compared.size()));
    plot.clouds = {{.isThinned = solution.pairsBefore(top + 1) - solution.pairsBefore(top / 2 + 1) >
                                 big(std::ssize(ratios))}};

    const double highest = std::max({each, *std::max_element(shares.begin(), shares.end()),
                                     *std::max_element(comparedShares.begin(), comparedShares.end())});
    const RealRange span = axes.up.value_or(RealRange{0, highest * (axes.isLogarithmic ? 4 : 1.3)});
    const auto scaled = [&](double share) {
        return axes.isLogarithmic ? std::log10(std::max(share, std::min(each, span.high) / 2)) : share;
    };
    const RealAxis up = RealAxis::exactly(scaled(span.low), scaled(span.high), area.height());
    const double width = area.width() / binCount;
    const auto topOf = [&](double share) {
        return area.bottom() - std::clamp(up.pixelOf(scaled(share)), 1.5, area.height());
    };
    Cloud diamonds = comparedCloud(6 * look.scale(), look);
    for (int bin = 0; bin < binCount; ++bin) {
        const double left = area.left() + bin * width;
        if (shares[bin] > 0)
            plot.bars << QRectF(left, topOf(shares[bin]), width - 0.5, area.bottom() - topOf(shares[bin]));
        if (comparedShares[bin] > 0)
            diamonds.points << QPointF(left + width / 2, topOf(comparedShares[bin]));
    }
    if (snapshot.compared)
        plot.clouds.push_back(std::move(diamonds));
    plot.xTicks = across.ticks(4 * look.textSize);
    plot.yTicks = axes.isLogarithmic ? logarithmicTicks(scaled(span.low), scaled(span.high), area.height(),
                                                        2 * look.textSize)
                                     : up.ticks(2.6 * look.textSize);
    for (std::pair<double, LabelledLine> line : lines) {
        const double x = area.left() + across.pixelOf(line.first);
        line.second.line = {x, area.bottom(), x, area.top()};
        line.second.weight = 0.7;
        if (across.contains(line.first))
            plot.lines.push_back(line.second);
    }
    return plot;
}

Plot plotDensity(const Snapshot& snapshot, const Viewport& viewport, const Look& look, const ChartAxes& axes)
{
    const NumberAxis across(viewport, axes.isLogarithmic);
    const double size = 4 * look.scale();
    std::vector all{densities(*snapshot.solution, across, axes.mostPoints / 8,
                              {.size = size, .colour = look.theme.cold})};
    if (snapshot.compared)
        all.push_back(densities(*snapshot.compared, across, axes.mostPoints / 8, comparedCloud(size, look)));
    Plot plot{viewport.pane(), QStringLiteral("x"), PlotWords::tr("density of the x values")};
    markUnsolved(plot, snapshot, across, &Solution::numberedColumns);
    if (const Series& own = all.front(); !own.values.empty() && own.values.front() > 1.001)
        plot.yTitle = PlotWords::tr("pairs per column");
    else if (!own.values.empty())
        plot.xTitle = PlotWords::tr("x; the density is %1 at %2")
                          .arg(own.values.front(), 0, 'f', 4)
                          .arg(shortText(own.numbers.front()));
    std::vector<std::pair<double, LabelledLine>> lines;
    if (snapshot.variant.design().hasDensityBound && !snapshot.variant.rules().misere)
        lines.emplace_back(
            1 / Slope::golden().value(),
            LabelledLine{{}, look.theme.lowerBeam, Qt::DashLine, PlotWords::tr("the bound 1/φ")});
    plotSeries(plot, std::move(all), lines, across, axes, look);
    return plot;
}

} // namespace wythoff
