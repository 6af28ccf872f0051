#pragma once

#include "common/math/Progress.h"

#include <array>
#include <cstdint>
#include <vector>

namespace wythoff::gallery {

/// The lost positions of Wythoff's game with several piles, none larger than a bound.
class PilesTable {
public:
    static constexpr int leastPiles = 2;
    static constexpr int mostPiles = 5;
    /// Sorted, and then filled up with zeros.
    using Sorted = std::array<std::int16_t, mostPiles>;

    static int largestFor(int piles) { return piles <= 3 ? 2000 : piles == 4 ? 100 : 25; }

    PilesTable(int piles, int largest, Progress& progress);

    int piles() const { return m_piles; }
    int largest() const { return m_largest; }
    /// In any order.
    bool isLost(const std::vector<int>& piles) const;
    /// In ascending order.
    const std::vector<Sorted>& lost() const { return m_lost; }

private:
    int m_piles;
    int m_largest;
    std::vector<Sorted> m_lost;
};

} // namespace wythoff::gallery
