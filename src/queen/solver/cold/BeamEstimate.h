#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// The range of x that beams are estimated from, unless the user names another.
constexpr std::int64_t usualBeamRange = 1'000'000;

/// From the pairs with maxX/2 < x ≤ maxX. docs/rules.md has the method.
std::vector<Beam> estimateBeams(const Solution& solution, std::int64_t maxX, Progress& progress);
/// The same from such pairs, where they have no numbers.
std::vector<Beam> estimateBeams(std::span<const Cell> pairs, std::int64_t maxX);

} // namespace wythoff
