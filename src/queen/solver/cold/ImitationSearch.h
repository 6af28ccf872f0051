#pragma once

#include "queen/game/Rules.h"
#include "queen/solver/Solution.h"

#include <map>

namespace wythoff {

/// Decides imitation games in mid-game, wherever the cold squares of a fresh game are known.
///
/// A pending imitation only hinders the mover, so he loses on every cold square. Elsewhere his hope in the
/// larger pile is its one cold square. So a move from the smaller pile can only win if it lands on a cold
/// square, or makes the reply to that square an imitation. Those few moves are all that is searched.
class ImitationSearch {
public:
    ImitationSearch(const Imitation& imitation, const Solution& solution);

    bool moverWins(const Position& position);
    /// Includes every winning move, and perhaps some that lose or are forbidden.
    std::vector<Square> promisingMoves(const Square& queen);

private:
    // Cells here have x ≤ y.
    std::int64_t partnerOf(std::int64_t pile);
    const std::vector<std::int64_t>& promisingSmallerPiles(Cell cell);
    bool winsFromSmallerPile(Cell cell, int opponentRun);
    bool winsAfterSmallerPileMove(Cell cell, std::int64_t taken, int ownRun);

    Imitation m_imitation;
    const Solution& m_solution;
    std::map<std::int64_t, std::int64_t> m_partners;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::int64_t>> m_promising;
    std::map<std::tuple<std::int64_t, std::int64_t, int>, bool> m_wins;
};

} // namespace wythoff
