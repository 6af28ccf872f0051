#pragma once

#include "gallery/solver/CramSearch.h"
#include "gallery/solver/CramShapes.h"

#include <map>

namespace wythoff::gallery {

/// The Grundy values of regions of Cram, and their dominoes that leave a given value. For one thread at a
/// time.
class CramValues {
public:
    /// Two indices among the cells of a region, the lower first.
    using Domino = std::array<int, 2>;

    /// Whether to list only the dominoes that the search for the value has met. For each lower value there is
    /// one.
    enum class Listing { Known, All };

    CramValues() = default;
    CramValues(const CramValues&) = delete;
    CramValues& operator=(const CramValues&) = delete;

    /// A guess at the work: the squares and the blocks of 2 × 2. Each five more take some four times as long.
    static int weightOf(const Cells& region);

    Budget& budget() { return m_budget; }

    /// No value if the region is heavier than that, and has not been solved before. Both throw PastLimit.
    std::optional<int> valueOf(const Cells& region, int mostWeight);
    /// Of a region whose value has been found.
    std::vector<Domino> dominoesLeaving(const Cells& region, int value, Listing listing);

private:
    /// Calls `use` with the region's search, its bits, and the bit of each of its cells.
    template <typename Use>
    auto withSearch(const Cells& region, Use use);
    /// Of a corridor of that many squares, which is Dawson's Kayles.
    int corridorValue(int length);

    Budget m_budget;
    std::array<CramSearch<FramedShapes>, 3> m_framed{
        {{{Frame(8)}, m_budget}, {{Frame(16)}, m_budget}, {{Frame(32)}, m_budget}}};
    std::map<Cells, CramSearch<ListedShapes>> m_listed;
    std::vector<int> m_corridors{0, 0};
};

} // namespace wythoff::gallery
