#pragma once

#include "queen/io/Document.h"
#include "queen/model/BoardController.h"
#include "queen/model/LiveScene.h"
#include "queen/model/OpenDocuments.h"
#include "queen/model/classroom/Classroom.h"
#include "queen/model/solving/SolveScheduler.h"
#include "queen/model/tables/MoveListModel.h"

namespace wythoff {

/// Owns the models of the queen's page, and connects them. It outlives the window, so that a change of
/// language loses nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Activity& activity() { return m_activity; }
    Messages& messages() { return m_messages; }
    GameModel& game() { return m_game; }
    MoveListModel& moveList() { return m_moveList; }
    DisplayModel& display() { return m_display; }
    RuleComparison& comparison() { return m_comparison; }
    Classroom& classroom() { return m_classroom; }
    Discovery& discovery() { return m_classroom.discovery(); }
    LessonModel& lesson() { return m_classroom.lesson(); }
    Hints& hints() { return m_hints; }
    const SnapshotModel& snapshots() const { return m_snapshots; }
    SolveScheduler& scheduler() { return m_scheduler; }
    BoardController& controller() { return m_controller; }
    GameDocument& gameDocument() { return m_gameDocument; }
    LessonDocument& lessonDocument() { return m_lessonDocument; }

    LastState lastStateWith(SavedGame game) const;
    void restore(const LastState& state);

signals:
    /// Anything changed. Only recovery needs to know no more than that.
    void changed();

private:
    void hideListedAnswers();

    Activity m_activity;
    Messages m_messages;
    GameModel m_game;
    DisplayModel m_display;
    RuleComparison m_comparison;
    Classroom m_classroom;
    Hints m_hints;
    SnapshotModel m_snapshots;
    MoveListModel m_moveList;
    SolveScheduler m_scheduler;
    BoardController m_controller;
    GameDocument m_gameDocument;
    LessonDocument m_lessonDocument;
};

} // namespace wythoff
