#pragma once

#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"
#include "queen/solver/grundy/GrundyTable.h"

namespace wythoff {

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
    /// The queens' moves that leave the opponent lost, sorted. Pawns that are still due are left aside.
    std::vector<Move> winningMoves(const Position& position) const;
    /// The same for whoever acts next; where pawns are due, the one setting that covers every cold option.
    std::vector<Move> winningActs(const Position& position) const;
    /// The XOR of the queens' Grundy values.
    std::optional<int> nimSum(const Position& position) const;

private:
    std::vector<Move> winningSumMoves(const Position& position) const;
    std::vector<Move> winningImitationMoves(const Position& position) const;

    std::shared_ptr<const Rules> m_rules;
    SolutionPtr m_solution;
    GrundyPtr m_grundy;
};

} // namespace wythoff
