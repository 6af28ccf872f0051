#pragma once

#include "queen/game/automata/Automaton.h"
#include "queen/game/automata/PlaceValues.h"

#include <array>

namespace wythoff {

// An automaton here reads the digits of a square (x, y); or with them those of a square (u, v) that it moves
// to, so that its letter is the first square's times radix², plus the second's.

/// A statement about the sum of a constant and multiples of x, y, u and v.
struct LinearComparison {
    enum class Kind { Positive, Zero, NotZero, Multiple };

    /// Of any factor, constant or modulus. Sums and products of two such numbers fit.
    static constexpr std::int64_t largestNumber = 1'000'000'000;

    bool isOnSquareAlone() const { return factors[2] == 0 && factors[3] == 0; }

    Kind kind;
    std::array<std::int64_t, 4> factors;
    std::int64_t constant = 0;
    std::int64_t modulus = 1;
};

/// All of them hold.
using Clause = std::vector<LinearComparison>;
/// One of them holds.
using Alternatives = std::vector<Clause>;

Automaton allSquares(const PlaceValues& places, Budget& budget);
/// Every move: u ≤ x, v ≤ y, and not both equal.
Automaton allMoves(const PlaceValues& places, Budget& budget);
/// Those of the automaton's squares or moves for which it holds. It must accept only allowed words.
Automaton restricted(const Automaton& automaton, const LinearComparison& comparison,
                     const PlaceValues& places, Budget& budget);
Automaton restricted(const Automaton& automaton, const Alternatives& alternatives, const PlaceValues& places,
                     Budget& budget);

} // namespace wythoff
