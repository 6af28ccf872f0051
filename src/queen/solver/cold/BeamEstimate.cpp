#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace wythoff {
namespace {

/// Hands over some pairs at a time, with the number of the first.
using TakePairs = std::function<void(std::span<const Cell>, std::int64_t)>;
using PairSource = std::function<void(const TakePairs&)>;

PairSource numberedPairs(const Solution& solution, std::int64_t begin, std::int64_t end, Progress& progress)
{
    return [&solution, begin, end, &progress](const TakePairs& take) {
        std::vector<Cell> cells;
        for (std::int64_t first = begin; first < end; first += std::ssize(cells)) {
            progress.checkpoint();
            cells.resize(std::min<std::int64_t>(end - first, 1 << 14));
            solution.machinePairs(first, cells);
            take(cells, first);
        }
    };
}

double ratioOf(Cell cell)
{
    return static_cast<double>(cell.y) / static_cast<double>(cell.x);
}

struct RatioBin {
    double lowest = HUGE_VAL;
    double highest = 0;
    double sum = 0;
    std::int64_t count = 0;
};

/// The bins are far narrower than a gap, so this is as good as sorting, in linear time.
std::vector<RatioBin> binRatios(const PairSource& source)
{
    constexpr double binsPerUnit = 50'000;
    constexpr std::int64_t binsPerPage = 256;
    std::map<std::int64_t, std::vector<RatioBin>> pages;
    source([&](std::span<const Cell> cells, std::int64_t) {
        for (const Cell cell : cells) {
            const double ratio = ratioOf(cell);
            const auto index = static_cast<std::int64_t>(ratio * binsPerUnit);
            std::vector<RatioBin>& page = pages[index / binsPerPage];
            page.resize(binsPerPage);
            RatioBin& bin = page[index % binsPerPage];
            bin = {std::min(bin.lowest, ratio), std::max(bin.highest, ratio), bin.sum + ratio, bin.count + 1};
        }
    });
    std::vector<RatioBin> bins;
    for (const auto& page : pages)
        std::copy_if(page.second.begin(), page.second.end(), std::back_inserter(bins),
                     [](const RatioBin& bin) { return bin.count > 0; });
    return bins;
}

/// The pairs between two gaps of y/x, and a least-squares line through them.
class Cluster {
public:
    Cluster(std::span<const RatioBin> bins, std::int64_t maxX)
        : m_maxX(maxX), m_lowest(bins.front().lowest), m_highest(bins.back().highest)
    {
        for (const RatioBin& bin : bins)
            m_count += static_cast<double>(bin.count);
        auto middle = bins.begin();
        for (auto below = static_cast<double>(middle->count); 2 * below < m_count;)
            below += static_cast<double>((++middle)->count);
        m_median = middle->sum / static_cast<double>(middle->count);
    }

    double highest() const { return m_highest; }
    /// How well its slope is known: the inverse of that slope's variance.
    double weight() const { return acrossVariance() / (0.1 + scatter() * scatter()); }

    /// The sums are of small differences, so that doubles keep their precision.
    void add(Cell cell)
    {
        const double across = static_cast<double>(cell.x) - centre();
        const double height = static_cast<double>(cell.y) - m_median * static_cast<double>(cell.x);
        m_across += across;
        m_height += height;
        m_acrossSquared += across * across;
        m_product += across * height;
        m_heightSquared += height * height;
        m_eighths |= 1U << std::clamp(static_cast<int>(4 + 12 * across / centre()), 0, 7);
    }

    /// A thin one counts if it runs through the whole range, as strays do not.
    bool isBeam(double total, int fewestThin) const
    {
        return m_count >= 0.02 * total || (m_count >= fewestThin && std::popcount(m_eighths) == 8);
    }

    /// In squares. The limit lets a few parallel rows pass, but no curve.
    bool isStraight() const
    {
        return acrossVariance() > 0 && scatter() <= 3 + 0.002 * std::min(static_cast<double>(m_maxX), 5000.0);
    }

    bool isParallelTo(const Cluster& other) const
    {
        return isStraight() && other.isStraight() &&
               std::abs(slope() - other.slope()) * static_cast<double>(m_maxX) / 2 <=
                   2 + 2 * (scatter() + other.scatter());
    }

    Beam beam(double total) const
    {
        Beam::Evidence evidence{m_maxX / 2 + 1, m_maxX, m_lowest, m_highest};
        if (isStraight())
            evidence.intercept = m_height / m_count - tilt() * (centre() + m_across / m_count);
        return {Slope::fromDouble(slope()), m_count / total, false, evidence};
    }

private:
    double centre() const { return 0.75 * static_cast<double>(m_maxX); }
    double acrossVariance() const { return m_acrossSquared - m_across * m_across / m_count; }
    double tilt() const { return (m_product - m_across * m_height / m_count) / acrossVariance(); }
    double scatter() const
    {
        return std::sqrt(std::max(0.0, m_heightSquared - m_height * m_height / m_count -
                                           tilt() * tilt() * acrossVariance()) /
                         m_count);
    }
    /// No upper beam can end below the diagonal.
    double slope() const { return std::max(1.0, m_median + (isStraight() ? tilt() : 0)); }

    std::int64_t m_maxX;
    double m_lowest;
    double m_highest;
    double m_median;
    double m_count = 0;
    double m_across = 0;
    double m_height = 0;
    double m_acrossSquared = 0;
    double m_product = 0;
    double m_heightSquared = 0;
    unsigned m_eighths = 0;
};

std::vector<Cluster> clustersOf(const PairSource& source, std::int64_t maxX)
{
    // On a short range neighbouring ratios lie about 1/x apart, which is no gap between beams.
    const double gap = std::max(0.005, 4.0 / static_cast<double>(std::max<std::int64_t>(maxX, 1)));
    const std::vector<RatioBin> bins = binRatios(source);
    std::vector<Cluster> clusters;
    for (std::size_t begin = 0, end = 1; begin < bins.size(); ++end) {
        if (end < bins.size() && bins[end].lowest - bins[end - 1].highest <= gap)
            continue;
        clusters.emplace_back(std::span(bins).subspan(begin, end - begin), maxX);
        begin = end;
    }
    source([&](std::span<const Cell> cells, std::int64_t) {
        for (const Cell cell : cells)
            std::partition_point(
                clusters.begin(), clusters.end() - 1,
                [ratio = ratioOf(cell)](const Cluster& cluster) { return cluster.highest() < ratio; })
                ->add(cell);
    });
    return clusters;
}

/// Parallel lines are one beam, although their y/x differ for a long while. The best fit gives the slope.
void joinParallel(Beam& beam, const Beam& next, bool nextFitsBetter)
{
    Beam::Evidence& seen = beam.evidence.value();
    const double middle = static_cast<double>(seen.fromX + seen.toX) / 2;
    const auto heightOf = [middle](const Beam& line) {
        return line.slope.value() * middle + line.intercept();
    };
    const double height = std::lerp(heightOf(beam), heightOf(next), next.share / (beam.share + next.share));
    if (nextFitsBetter)
        beam.slope = next.slope;
    beam.share += next.share;
    seen.highest = next.evidence->highest;
    seen.intercept = height - beam.slope.value() * middle;
}

std::vector<Beam> beamsAmong(const PairSource& source, std::int64_t count, std::int64_t maxX, int fewestThin)
{
    constexpr std::int64_t fewestPairs = 32;
    if (count < fewestPairs)
        return {};
    const auto total = static_cast<double>(count);
    std::vector<Cluster> clusters = clustersOf(source, maxX);
    std::erase_if(clusters, [&](const Cluster& cluster) { return !cluster.isBeam(total, fewestThin); });
    std::vector<Beam> beams;
    double bestWeight = 0;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const Cluster& cluster = clusters[index];
        const bool joins = index > 0 && cluster.isParallelTo(clusters[index - 1]);

        if (joins)
            joinParallel(beams.back(), cluster.beam(total), cluster.weight() > bestWeight);
        else
            beams.push_back(cluster.beam(total));
        bestWeight = std::max(joins ? bestWeight : 0, cluster.weight());
    }
    std::sort(beams.begin(), beams.end(),
              [](const Beam& one, const Beam& other) { return one.slope.value() < other.slope.value(); });
    return beams;
}

/// Whether the beam is sharp enough to have a slope, and lies where one of the shorter range did.
bool isEarned(const Beam& beam, const std::vector<Beam>& earlier, double scale)
{
    const Beam::Evidence& seen = beam.evidence.value();
    const double slope = beam.slope.value();
    if (beam.swings() &&
        (seen.highest - seen.lowest > 0.05 * slope || static_cast<double>(seen.toX) < 2000 * scale))
        return false;
    const double tolerance = (beam.swings() ? 0.01 : 0.005) * slope;
    return std::any_of(earlier.begin(), earlier.end(),
                       [&](const Beam& other) { return std::abs(other.slope.value() - slope) <= tolerance; });
}

/// `beamsUpTo(x, n)` fits the pairs from x/2 to x, and asks n pairs of a thin beam.
template <typename Fit>
std::vector<Beam> earnedBeams(std::int64_t maxX, double scale, Fit beamsUpTo)
{
    // A slide (p, q) can leave the pairs as they are until x is about q².
    if (static_cast<double>(maxX) < std::max(80.0, 2 * scale) * scale)
        return {};
    std::vector<Beam> beams = beamsUpTo(maxX, 40);
    const std::vector<Beam> earlier = beamsUpTo(maxX / 2, 20);
    double share = 0;
    for (const Beam& beam : beams) {
        if (!isEarned(beam, earlier, scale))
            return {};
        share += beam.share;
    }
    return share >= 0.95 ? beams : std::vector<Beam>();
}

void listMembers(Beam& beam, const PairSource& source)
{
    constexpr double slack = 0.002;
    std::vector<std::int64_t> members;
    source([&](std::span<const Cell> cells, std::int64_t number) {
        for (const Cell cell : cells) {
            if (cell.x > 0 && ratioOf(cell) > beam.evidence->lowest - slack &&
                ratioOf(cell) < beam.evidence->highest + slack)
                members.push_back(number);
            ++number;
        }
    });
    beam.members = std::make_shared<const std::vector<std::int64_t>>(std::move(members));
}

} // namespace

std::vector<Beam> estimateBeams(const Solution& solution, std::int64_t maxX, double scale, Progress& progress)
{
    constexpr double thinShare = 0.05;
    const auto pairsUpTo = [&](std::int64_t x) { return toMachine(solution.pairsBefore(big(x + 1))); };
    std::vector<Beam> beams = earnedBeams(maxX, scale, [&](std::int64_t top, int fewestThin) {
        const std::int64_t first = pairsUpTo(top / 2);
        return beamsAmong(numberedPairs(solution, first, pairsUpTo(top), progress), pairsUpTo(top) - first,
                          top, fewestThin);
    });
    for (Beam& beam : beams) {
        if (beam.share < thinShare)
            listMembers(beam, numberedPairs(solution, 0,
                                            toMachine(solution.pairCount().value_or(big(pairsUpTo(maxX)))),
                                            progress));
    }
    return beams;
}

std::vector<Beam> estimateBeams(std::span<const Cell> pairs, std::int64_t maxX, double scale)
{
    return earnedBeams(maxX, scale, [pairs](std::int64_t top, int fewestThin) {
        std::vector<Cell> part;
        std::copy_if(pairs.begin(), pairs.end(), std::back_inserter(part),
                     [top](Cell cell) { return cell.x > top / 2 && cell.x <= top; });
        return beamsAmong([&part](const TakePairs& take) { take(part, 0); }, std::ssize(part), top,
                          fewestThin);
    });
}

} // namespace wythoff
