#pragma once

#include "queen/model/Hints.h"
#include "queen/model/tables/MoveListModel.h"

#include <QWidget>
#include <memory>

namespace Ui {
class MovesPanel;
}

namespace wythoff {

/// The list of moves. A click goes back to that moment; on a move that missed a win, to just before it.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(GameModel& game, MoveListModel& moves, const DisplayModel& display, Hints& hints);
    ~MovesPanel() override;

private:
    void goToRow(int row);
    void refresh();

    GameModel& m_game;
    const MoveListModel& m_moves;
    const DisplayModel& m_display;
    Hints& m_hints;
    std::unique_ptr<Ui::MovesPanel> m_form;
};

} // namespace wythoff
