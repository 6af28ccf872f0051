#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

// A solution has estimated beams only if it reaches this far, and they rest on just this much of it. So all
// who show a rule's beams show the same ones.

/// Of x, for a rule that is scanned.
constexpr std::int64_t usualBeamRange = 1'000'000;
/// Of a table, unless the rule's board is smaller.
constexpr int usualBeamSide = 4096;

/// From the pairs with maxX/4 < x ≤ maxX, for a rule of that Rules::scale(). Empty unless the pairs are
/// enough to tell. docs/rules.md has the method.
std::vector<Beam> estimateBeams(const Solution& solution, std::int64_t maxX, double scale,
                                Progress& progress);
/// The same from such pairs, where they have no numbers.
std::vector<Beam> estimateBeams(std::span<const Cell> pairs, std::int64_t maxX, double scale);

} // namespace wythoff
