#pragma once

#include "queen/families/Variant.h"
#include "queen/solver/Judge.h"

namespace wythoff {

/// Answers one square after another, solving as far as each needs.
class MoveAnswerer {
public:
    struct Answer {
        Heat heat;
        /// Sorted. A hot square has none only where a misère game is already won.
        SquareSet winningMoves;

        /// For files, in any language: "cold", "hot" or "won", and "10 6; 13 8".
        std::string verdictWord() const;
        std::string movesLine(std::size_t most) const;
    };

    MoveAnswerer(Variant variant, const Limits& limits) : m_variant(std::move(variant)), m_limits(limits) {}

    /// As at the start of a game, before any pawns. Throws InputError off the board or past the limits.
    Answer answer(const Square& square, Progress& progress);

private:
    Variant m_variant;
    Limits m_limits;
    std::optional<Judge> m_judge;
};

/// How many digits a pile may have under that rule.
int mostDigits(const Variant& variant, const Limits& limits);

/// Solves until the pairs in the columns up to maxX, or the first `count` pairs, are numbered.
SolutionPtr solveColumns(const Variant& variant, const BigInt& maxX, const Limits& limits,
                         Progress& progress);
SolutionPtr solvePairs(const Variant& variant, const BigInt& count, const Limits& limits, Progress& progress);

} // namespace wythoff
