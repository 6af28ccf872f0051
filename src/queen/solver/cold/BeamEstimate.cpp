#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>
#include <map>

namespace wythoff {
namespace {

/// Far narrower than a gap, so sorting into these is as good as sorting fully, in linear time.
constexpr double binsPerUnit = 50'000;

struct RatioBin {
    double lowest = 0;
    double highest = 0;
    double sum = 0;
    std::int64_t count = 0;

    void add(double ratio)
    {
        lowest = count == 0 ? ratio : std::min(lowest, ratio);
        highest = std::max(highest, ratio);
        sum += ratio;
        ++count;
    }
};

std::vector<RatioBin> binRatios(const Solution& solution, std::int64_t first, std::int64_t end,
                                Progress& progress)
{
    constexpr std::int64_t binsPerPage = 1024;
    std::map<std::int64_t, std::vector<RatioBin>> pages;
    std::vector<Cell> cells;
    for (; first < end; first += std::ssize(cells)) {
        progress.checkpoint();
        cells.resize(std::min<std::int64_t>(end - first, 1 << 14));
        solution.machinePairs(first, cells);
        for (const Cell cell : cells) {
            const double ratio = static_cast<double>(cell.y) / static_cast<double>(cell.x);
            const auto bin = static_cast<std::int64_t>(ratio * binsPerUnit);
            std::vector<RatioBin>& page = pages[bin / binsPerPage];
            page.resize(binsPerPage);
            page[bin % binsPerPage].add(ratio);
        }
    }
    std::vector<RatioBin> bins;
    for (const auto& page : pages) {
        std::copy_if(page.second.begin(), page.second.end(), std::back_inserter(bins),
                     [](const RatioBin& bin) { return bin.count > 0; });
    }
    return bins;
}

} // namespace

std::vector<Beam> estimateBeams(const Solution& solution, std::int64_t maxX, Progress& progress)
{
    constexpr double leastShare = 0.02;
    // On a short range neighbouring ratios lie about 1/x apart, which is no gap between beams.
    const double gap = std::max(0.005, 4.0 / static_cast<double>(std::max<std::int64_t>(maxX, 1)));
    const std::int64_t first = toMachine(solution.pairsBefore(big(std::max<std::int64_t>(maxX, 0) / 2 + 1)));
    const std::int64_t end = toMachine(solution.pairsBefore(big(maxX + 1)));
    const std::vector<RatioBin> bins = binRatios(solution, first, end, progress);

    std::vector<Beam> beams;
    for (std::size_t begin = 0, next = 0; begin < bins.size(); begin = next) {
        std::int64_t count = bins[begin].count;
        for (next = begin + 1; next < bins.size() && bins[next].lowest - bins[next - 1].highest <= gap;
             ++next)
            count += bins[next].count;
        const double share = static_cast<double>(count) / static_cast<double>(end - first);
        if (share < leastShare)
            continue;
        std::size_t middle = begin;
        for (std::int64_t below = bins[middle].count; 2 * below < count;)
            below += bins[++middle].count;
        const double median = bins[middle].sum / static_cast<double>(bins[middle].count);
        beams.push_back({Slope::fromDouble(median), share, false});
    }
    return beams;
}

} // namespace wythoff
