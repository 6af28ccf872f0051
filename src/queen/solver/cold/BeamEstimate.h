#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// The range of x that beams are estimated from, unless the user names another.
constexpr std::int64_t usualBeamRange = 1'000'000;

/// Sorts y/x over maxX/2 < x ≤ maxX and cuts at gaps above 0.005. Each piece that holds at least 2% of
/// the pairs is a beam, and its slope is the piece's median.
std::vector<Beam> estimateBeams(const Solution& solution, std::int64_t maxX, Progress& progress);

} // namespace wythoff
