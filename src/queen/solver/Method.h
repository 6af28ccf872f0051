#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// How large a question may be. The window's limits are the tighter.
struct Limits {
    int formulaDigits;
    int descentDigits;
    std::int64_t sieveColumns;
    int tableSide;
};

constexpr Limits commandLineLimits{1'000'000, 1'000, 100'000'000, 16'384};
constexpr Limits windowLimits{1'000, 1'000, 10'000'000, 4'096};

/// The largest pile that the window takes.
const BigInt& largestWindowPile();

/// The way to a rule's cold squares.
struct Method {
    enum class Kind { Formula, Descent, Sieve, Table };

    static Method formula(SolutionPtr solution);
    /// S(m, p)
    static Method beatty(int m, int p);
    /// H(m, p)
    static Method greedy(int m, int p);
    static Method sieve(const Rules& rules);
    static Method table(const Rules& rules);

    /// The Reach::bound needed to answer for the square.
    BigInt boundFor(const Square& square) const;
    /// The largest bound that the limits allow.
    BigInt limit(const Limits& limits) const;
    /// A bound that takes no noticeable time.
    BigInt quickBound() const;

    Kind kind = Kind::Formula;
    /// Blocks until the solution's reach has at least that bound.
    std::function<SolutionPtr(const BigInt& bound, Progress& progress)> solve;
};

} // namespace wythoff
