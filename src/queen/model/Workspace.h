#pragma once

#include "classroom/lesson/Classroom.h"
#include "queen/io/GameJson.h"
#include "queen/model/BoardController.h"
#include "queen/model/classroom/QueenBoard.h"
#include "queen/model/classroom/Welcome.h"
#include "queen/model/solving/SolveScheduler.h"
#include "queen/model/tables/MoveListModel.h"

namespace wythoff {

/// Owns the models of the queen's page, and connects them. It outlives the window, so that a change of
/// language loses nothing.
class Workspace : public QObject {
public:
    explicit Workspace(Classroom& classroom);

    Classroom& classroom() { return m_classroom; }
    Activity& activity() { return m_activity; }
    Messages& messages() { return m_messages; }
    GameModel& game() { return m_game; }
    MoveListModel& moveList() { return m_moveList; }
    DisplayModel& display() { return m_display; }
    RuleComparison& comparison() { return m_comparison; }
    Discovery& discovery() { return m_discovery; }
    Welcome& welcome() { return m_welcome; }
    Hints& hints() { return m_hints; }
    const SnapshotModel& snapshots() const { return m_snapshots; }
    SolveScheduler& scheduler() { return m_scheduler; }
    BoardController& controller() { return m_controller; }
    GameDocument& gameDocument() { return m_gameDocument; }
    QueenBoard& board() { return m_board; }

private:
    void hideListedAnswers();

    Classroom& m_classroom;
    Activity m_activity;
    Messages m_messages;
    GameModel m_game{m_activity};
    DisplayModel m_display{m_classroom.answers()};
    RuleComparison m_comparison{m_game, m_display, m_activity};
    Discovery m_discovery{m_game, m_display};
    Welcome m_welcome{m_game, m_display};
    QueenTasks m_tasks{m_classroom.task(), m_game, m_display, m_discovery};
    Hints m_hints{m_game, m_display, m_messages};
    SnapshotModel m_snapshots{{m_game, m_display, m_comparison, m_discovery, m_tasks, m_hints}};
    MoveListModel m_moveList{m_game, m_hints};
    SolveScheduler m_scheduler{m_game, m_display, m_comparison, m_snapshots};
    BoardController m_controller{m_game, m_display, m_messages};
    GameDocument m_gameDocument{m_game, [this] { return fileOf(m_game.game()); }};
    QueenBoard m_board{m_game, m_display, m_discovery, m_tasks, m_gameDocument};
};

} // namespace wythoff
