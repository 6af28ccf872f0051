#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

namespace wythoff {

constexpr int largestParameter = 100;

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
    enum class Kind { Formula, Descent, Scan, Table };

    static Method formula(SolutionPtr solution);
    /// S(m, p)
    static Method beatty(int m, int p);
    /// H(m, p)
    static Method greedy(int m, int p);
    static Method sieve(const Rules& rules, const std::optional<Slope>& provedSlope = {});
    /// Also for a rule that the user has written as a formula.
    static Method table(const Rules& rules);

    /// With `prove`, where a proof could reach farther than this way does.
    Method withProof(const Rules& rules) const;

    /// The proved solution, where solving to that bound is past the limits or would take long. Otherwise
    /// null.
    SolutionPtr provedInsteadOf(const BigInt& bound, const Limits& limits, Progress& progress) const;

    /// The Reach::bound needed to answer for the square.
    BigInt boundFor(const Square& square) const;
    /// The largest bound that the limits allow.
    BigInt limit(const Limits& limits) const;
    /// A bound that takes no noticeable time.
    BigInt quickBound() const;
    /// The bound at which a solution has its beams.
    BigInt beamBound() const;
    /// Solves that far unless they are proved. Empty if it cannot tell.
    std::vector<Beam> beams(Progress& progress) const;
    /// Of the box in which two rules are compared, unless the user names one.
    std::int64_t comparedSide() const;
    /// Well past a bound that the window needs, as each solve starts afresh.
    BigInt boundAhead(const BigInt& needed) const;
    /// The next on the way from a bound that is solved to one that is wanted.
    BigInt stageToward(const BigInt& solved, const BigInt& wanted) const;
    /// For a picture that reaches the square. It stops at the window's limits, as the window does.
    BigInt pictureBound(const Square& farthest) const;
    /// For the next line of a list. Growing by halves keeps a rising list from being solved anew for each.
    BigInt listBound(const BigInt& solved, const BigInt& needed, const Limits& limits) const;

    /// Where a question's bound shows only by solving.
    struct Search {
        /// It cannot be below this.
        BigInt least;
        BigInt firstTry;
    };
    /// To number the pairs in the columns up to maxX.
    Search searchColumns(const BigInt& maxX) const;
    /// To number the first `count` pairs, where a table's column holds at most `perColumn`.
    Search searchPairs(const BigInt& count, int perColumn) const;

    /// How many digits a pile may have.
    int mostDigits(const Limits& limits) const;
    /// How many columns of cold squares to list at once, so that they fit in memory.
    int stripWidth() const;

    Kind kind = Kind::Formula;
    /// Blocks until the solution's reach has at least that bound.
    std::function<SolutionPtr(const BigInt& bound, Progress& progress)> solve;
    /// Of a table that has a limit of its own; else 0.
    int largestSide = 0;
    /// Whether twice the side may take far more than four times as long.
    bool isSlow = false;
    /// Of a table whose beams rest on less than all of it; else 0.
    int beamSide = 0;
    /// A solution without an edge, or null if the rule is not settled. It may take a second or two.
    std::function<SolutionPtr(Progress& progress)> prove = [](Progress&) { return nullptr; };
    bool mayProve = false;
};

/// Of the largest table of Grundy values.
int grundySide(const Movement& movement, const Limits& limits);

} // namespace wythoff
