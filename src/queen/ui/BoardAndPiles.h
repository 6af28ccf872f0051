#pragma once

#include "queen/ui/board/BoardView.h"

namespace wythoff {

class WinBanner;

/// Where the game is played: the board, the piles or both, and the banner of a win over them.
class BoardAndPiles : public QWidget {
    Q_OBJECT

public:
    /// Takes the board over.
    BoardAndPiles(BoardView* board, const GameModel& game, const DisplayModel& display,
                  BoardController& controller, const Preferences& preferences);

private:
    void showSurfaces();
    void showWinner();
    bool personHasWon() const;

    const GameModel& m_game;
    const DisplayModel& m_display;
    QWidget* m_board;
    QWidget* m_piles;
    WinBanner* m_banner;
};

} // namespace wythoff
