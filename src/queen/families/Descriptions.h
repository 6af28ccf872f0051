#pragma once

#include "queen/families/Family.h"

namespace wythoff {

// Explanations that several families share.

/// The formula for S(m, p).
Explanation describeBeatty(int m, int p, const Square& square);
/// The greedy rule for H(m, p), with a number line.
Explanation describeGreedy(int m, int p, const Solution& solution, const Square& square);
/// The sieve, for rules with one cold square in each column.
Explanation describeSieve(const Solution& solution, const Square& square);

/// "So (3, 5) is cold."
QString conclusion(const Solution& solution, const Square& square);
/// The cold square of a column, in a rule that has at most one there.
std::optional<Square> coldInColumn(const Solution& solution, const BigInt& x);
/// For a rule of which nothing is known but its moves.
Explanation describeSearch(const Solution& solution, const Square& square);

} // namespace wythoff
