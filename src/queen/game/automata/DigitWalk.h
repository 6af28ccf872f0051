#pragma once

#include "queen/game/Sighting.h"
#include "queen/game/automata/PlaceValues.h"

#include <functional>

namespace wythoff {

/// Finds the squares of a region among the words of one length. A word's first letters name a block of
/// squares, and the walk keeps the blocks that meet the region.
struct DigitWalk {
    /// Sorted. There must not be too many to list.
    std::vector<Square> squaresIn(const Region& region) const;
    /// The same, for a walk whose words all fit machine integers.
    std::vector<Cell> cellsIn(const Region& region) const;
    /// No finer than a screen needs, and with about `most` spots at most.
    Sighting sight(const Region& region, std::size_t most) const;
    /// The row of the column's square with that index.
    BigInt rowAt(const BigInt& x, BigInt index) const;

    const PlaceValues& places;
    int length;
    /// Negative for an empty set.
    int start;
    /// From a node, by a letter after which so many are left. Negative where no word goes on that way.
    std::function<int(int node, int letter, int left)> next;
};

} // namespace wythoff
