#pragma once

#include "queen/ui/board/BoardView.h"

namespace wythoff {

/// Where the game is played: the board, the piles or both, and the banner of a win over them.
class BoardAndPiles : public QWidget {
    Q_OBJECT

public:
    /// Takes the board over.
    BoardAndPiles(BoardView* board, const GameModel& game, const DisplayModel& display,
                  BoardController& controller, const Preferences& preferences);

private:
    void showSurfaces();

    const DisplayModel& m_display;
    QWidget* m_board;
    QWidget* m_piles;
};

} // namespace wythoff
