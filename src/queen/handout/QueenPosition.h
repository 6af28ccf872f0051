#pragma once

#include "queen/handout/PageBoard.h"

namespace wythoff {

/// A position under any of the queen's rules, for the pupils' page.
class QueenPosition : public PagePosition {
public:
    QueenPosition(std::shared_ptr<const PageBoard> board, Position position, Move move = {}, Square from = {})
        : m_board(std::move(board)), m_position(std::move(position)), m_move(std::move(move)),
          m_from(std::move(from))
    {
    }

    std::string key() const override;
    int actor() const override { return m_position.actor(); }
    bool isOver() const override { return rules().isOver(m_position); }
    Winner winner(Progress& progress) const override;
    std::vector<Ptr> successors(std::size_t most) const override;
    std::vector<Ptr> replies(Progress& progress) const override;
    std::string moveKey() const override;
    PageMove lastMove() const override;
    PagePieces pieces() const override;

private:
    const Rules& rules() const { return m_board->judge().rules(); }
    Ptr after(const Move& move) const;
    std::vector<Ptr> afterPawns(std::size_t most) const;

    std::shared_ptr<const PageBoard> m_board;
    Position m_position;
    Move m_move;
    /// Where the queen stood before that move.
    Square m_from;
};

} // namespace wythoff
