#include "gallery/solver/CramValues.h"

#include <numeric>

namespace wythoff::gallery {
namespace {

std::vector<int> neighboursIn(const Cells& region, int index)
{
    std::vector<int> found;
    for (const Cell& step : sideSteps)
        found.push_back(indexIn(region, region[index] + step));
    std::erase(found, -1);
    return found;
}

/// The indices of the cells from one end to the other, straight or bent. Empty if the region is no corridor.
std::vector<int> corridorOf(const Cells& region)
{
    std::vector<int> corridor;
    for (int index = 0; index < std::ssize(region); ++index) {
        const std::size_t neighbours = neighboursIn(region, index).size();
        if (neighbours > 2)
            return {};
        if (neighbours == 1)
            corridor = {index};
    }
    while (!corridor.empty() && corridor.size() < region.size()) {
        const std::vector<int> next = neighboursIn(region, corridor.back());
        corridor.push_back(corridor.size() > 1 && next.front() == corridor.end()[-2] ? next.back()
                                                                                     : next.front());
    }
    return corridor;
}

} // namespace

int CramValues::weightOf(const Cells& region)
{
    return static_cast<int>(region.size()) + blocksOf(region);
}

template <typename Use>
auto CramValues::withSearch(const Cells& region, Use use)
{
    const std::optional<Placing> placing = Placing::of(region);
    std::vector<Bits> bits;
    for (const Cell& cell : region)
        bits.push_back(placing ? placing->bitOf(cell) : Bits{1} << bits.size());
    const Bits all = std::accumulate(bits.begin(), bits.end(), Bits{0});
    if (placing)
        return use(m_framed.at(placing->frame.index()), all, bits);
    const auto [entry, isNew] = m_listed.try_emplace(shiftedToCorner(region), ListedShapes(region), m_budget);
    m_budget.hold(isNew ? 300 + 16 * region.size() : 0);
    return use(entry->second, all, bits);
}

int CramValues::corridorValue(int length)
{
    while (std::ssize(m_corridors) <= length) {
        const std::size_t rest = m_corridors.size() - 2;
        std::uint32_t ofOptions = 0; // The values stay below 10.
        for (std::size_t before = 0; before <= rest; ++before)
            ofOptions |= 1U << (m_corridors[before] ^ m_corridors[rest - before]);
        m_corridors.push_back(std::countr_one(ofOptions));
    }
    return m_corridors[length];
}

std::optional<int> CramValues::valueOf(const Cells& region, int mostWeight)
{
    if (!corridorOf(region).empty())
        return corridorValue(static_cast<int>(region.size()));
    if (region.size() >= 64)
        return std::nullopt;
    return withSearch(region, [&](auto& search, Bits all, const std::vector<Bits>& /*bits*/) {
        return weightOf(region) <= mostWeight ? std::optional(search.valueOf(all)) : search.knownValueOf(all);
    });
}

std::vector<CramValues::Domino> CramValues::dominoesLeaving(const Cells& region, int value, Listing listing)
{
    std::vector<Domino> found;
    if (const std::vector<int> corridor = corridorOf(region); !corridor.empty()) {
        const int rest = static_cast<int>(corridor.size()) - 2;
        for (int before = 0; before <= rest; ++before) {
            const auto [first, second] = std::minmax(corridor[before], corridor[before + 1]);
            if ((corridorValue(before) ^ corridorValue(rest - before)) == value)
                found.push_back({first, second});
        }
        return found;
    }
    withSearch(region, [&](auto& search, Bits all, const std::vector<Bits>& bits) {
        for (int first = 0; first < std::ssize(region); ++first) {
            for (const int second : neighboursIn(region, first)) {
                const Bits left = all ^ bits[first] ^ bits[second];
                if (first < second && (listing == Listing::All ? search.isWorth(left, value)
                                                               : search.isKnownToBeWorth(left, value)))
                    found.push_back({first, second});
            }
        }
    });
    return found;
}

} // namespace wythoff::gallery
