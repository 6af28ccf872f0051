#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// The box that its beams rest on. With x or y the whole table would take too long to wait for.
inline int beamSideOf(const FormulaMoves& moves)
{
    return moves.usesSquare() ? 1024 : FormulaMoves::side;
}

/// Solves a side × side box of a rule that is a formula.
SolutionPtr solveFormula(const Rules& rules, int side, Progress& progress);

} // namespace wythoff
