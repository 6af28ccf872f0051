#pragma once

#include "queen/game/automata/Automaton.h"
#include "queen/game/automata/PlaceValues.h"
#include "queen/solver/Method.h"

namespace wythoff {

/// An automaton that ColdCheck has passed.
struct Proof {
    const PlaceValues* places;
    Automaton squares;
};

struct ProofAttempt {
    enum class Obstacle { None, HasTurns, NotLinear, NoAutomaton, TooIntricate };

    /// Null if it is not settled.
    std::shared_ptr<const Proof> proof = nullptr;
    Obstacle obstacle = Obstacle::None;
    /// Of the largest box that a guess was made from.
    std::int64_t side = 0;
};

// Each guesses from ever more squares, until a guess is proved or a budget is spent.

/// The latest results are remembered.
ProofAttempt proveColdSquares(const Rules& rules, const Method& method, Progress& progress);
/// For a rule that has Grundy values. It proves each lower value first.
ProofAttempt proveGrundyValue(const Rules& rules, const Method& method, int value, Progress& progress);

/// For Method::prove.
SolutionPtr provedSolution(const Rules& rules, const Method& method, Progress& progress);

} // namespace wythoff
