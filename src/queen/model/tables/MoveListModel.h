#pragma once

#include "classroom/play/MoveList.h"
#include "queen/model/Hints.h"

namespace wythoff {

/// The queen's moves. The review begins by itself once the game has ended.
class MoveListModel : public MoveList {
    Q_OBJECT

public:
    MoveListModel(GameModel& game, Hints& hints);

    void setTellsVerdicts(bool tells);
    /// Marks this game's slips even while the other answers are hidden.
    void setReviewAsked(bool asked);
    /// What would have won in place of the row's move; empty unless that move threw a win away.
    std::vector<Move> missedWins(int row) const;
    /// On a move that missed a win, it goes to just before it, and points out what wins.
    void choose(int row) override;
    QString reviewText() const override;

private:
    bool isReviewing() const { return (m_tellsVerdicts || m_reviewAsked) && m_game.winner(); }
    void refresh();
    QString missedText(int row) const override;
    QString startText() const override;

    GameModel& m_game;
    Hints& m_hints;
    bool m_tellsVerdicts = true;
    bool m_reviewAsked = false;
    mutable std::map<int, std::vector<Move>> m_missed;
};

} // namespace wythoff
