#pragma once

#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"
#include "queen/solver/grundy/GrundyTable.h"

namespace wythoff {

/// A position's winning moves. There may be millions, so they are listed only as far as they are needed.
struct Wins {
    /// More would not help anyone on the board or in a sentence.
    static constexpr std::size_t mostShown = 32;

    BigInt count() const;
    bool empty() const { return count() == 0; }
    /// Sorted by queen, then by square.
    std::vector<Move> first(std::size_t most) const;

    /// Where each queen may go to win, sorted.
    std::vector<SquareSet> byQueen;
};

/// Says who wins a position and how, from what has been solved. A cheap value that threads may copy.
class Judge {
public:
    /// Several queens need the Grundy values.
    Judge(Rules rules, SolutionPtr solution, GrundyPtr grundy = nullptr);

    const Rules& rules() const { return *m_rules; }
    const Solution& solution() const { return *m_solution; }

    /// For whoever moves a queen next.
    Heat heat(const Position& position) const;
    /// Under best play; no value where that is not known.
    std::optional<int> winner(const Position& position) const;
    /// The queens' moves that leave the opponent lost. Pawns that are still due are left aside.
    Wins wins(const Position& position) const;
    std::vector<Move> winningMoves(const Position& position, std::size_t most = SIZE_MAX) const
    {
        return wins(position).first(most);
    }
    /// As many as are worth showing, for whoever acts next. Where pawns are due, the one setting that covers
    /// every cold option.
    std::vector<Move> winningActs(const Position& position) const;
    /// The XOR of the queens' Grundy values.
    std::optional<int> nimSum(const Position& position) const;

private:
    SquareSet coldOptions(const Position& position) const;
    SquareSet optionsOfValue(const Square& queen, int value) const;
    SquareSet winningImitationSquares(const Position& position) const;

    std::shared_ptr<const Rules> m_rules;
    SolutionPtr m_solution;
    GrundyPtr m_grundy;
};

} // namespace wythoff
