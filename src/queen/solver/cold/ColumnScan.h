#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Solves the columns 0 … maxX of a symmetric rule with plain turns, whose moves are the rook's, other
/// slides, and leaps. Time and memory grow about linearly with maxX.
SolutionPtr solveByColumnScan(const Rules& rules, std::int64_t maxX, Progress& progress,
                              const std::optional<Slope>& provedSlope = {});

/// The squares that the scan finds in a box, if it starts with those. Right only where the rule's moves are
/// these from there on, and so only for a guess.
std::vector<Cell> scanOnFrom(std::vector<Cell> corner, const Rules& rules, std::int64_t side,
                             Progress& progress);

/// The set H(m, p): aₙ is the least number not yet used, and bₙ = aₙ + m⌊n/p⌋.
SolutionPtr solveGreedily(int m, int p, std::int64_t maxX, Progress& progress);

} // namespace wythoff
