#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Solves a side × side box of a rule that is a formula.
SolutionPtr solveFormula(const Rules& rules, int side, Progress& progress);

} // namespace wythoff
