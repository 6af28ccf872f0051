#pragma once

#include "queen/game/Square.h"

#include <optional>
#include <vector>

namespace wythoff {

/// The squares first, first − step, first − 2·step, …; `count` of them. A lone square has a zero step.
struct Ray {
    Square first;
    Step step;
    BigInt count;

    Square at(const BigInt& index) const { return {first.x - index * step.dx, first.y - index * step.dy}; }
    std::optional<BigInt> indexOf(const Square& square) const;
    /// The squares with indices from `begin` up to but excluding `end`.
    Ray slice(const BigInt& begin, const BigInt& end) const;
    Ray within(const Region& region) const;
};

using Rays = std::vector<Ray>;

BigInt squareCount(const Rays& rays);
/// Counts through the rays in order.
Square squareAt(const Rays& rays, BigInt index);
/// Cuts out `length` squares, from `first` on, of the ray that holds `first`.
void removeRun(Rays& rays, const Square& first, int length);
Rays raysWithout(const Rays& rays, const std::vector<Square>& squares);

} // namespace wythoff
