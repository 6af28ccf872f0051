#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Solves a side × side box by counting each square's cold options, for rules with nothing faster.
/// The turns must be plain, or blocking with every move blockable, and some moves must go straight down.
SolutionPtr solveByTable(const Rules& rules, int side, Progress& progress);

} // namespace wythoff
