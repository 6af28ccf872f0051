#pragma once

#include "queen/ui/board/BoardView.h"

namespace wythoff {

class WinBanner;

/// Where the game is played: the board, the piles or both, and the banner of a win over them.
class Tabletop : public QWidget {
    Q_OBJECT

public:
    /// Takes the board over.
    Tabletop(BoardView* board, const GameModel& game, const Stage& stage, BoardController& controller,
             const Preferences& preferences);

private:
    void showSurfaces();
    void showWinner();
    bool personHasWon() const;

    const GameModel& m_game;
    const Stage& m_stage;
    QWidget* m_board;
    QWidget* m_piles;
    WinBanner* m_banner;
};

} // namespace wythoff
