#pragma once

#include "queen/model/Hints.h"
#include "queen/model/MoveListModel.h"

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
    MovesPanel(GameModel& game, MoveListModel& moves, const Stage& stage, Hints& hints);
    ~MovesPanel() override;

private:
    void goToRow(int row);
    void refresh();

    GameModel& m_game;
    const MoveListModel& m_moves;
    const Stage& m_stage;
    Hints& m_hints;
    std::unique_ptr<Ui::MovesPanel> m_form;
};

} // namespace wythoff
