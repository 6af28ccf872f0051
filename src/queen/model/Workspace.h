#pragma once

#include "queen/io/Document.h"
#include "queen/model/BoardController.h"
#include "queen/model/Coverage.h"
#include "queen/model/LiveScene.h"
#include "queen/model/MoveListModel.h"
#include "queen/model/OpenDocuments.h"
#include "queen/model/classroom/Classroom.h"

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
    Stage& stage() { return m_stage; }
    RuleComparison& comparison() { return m_comparison; }
    Classroom& classroom() { return m_classroom; }
    Discovery& discovery() { return m_classroom.discovery(); }
    Practice& practice() { return m_classroom.practice(); }
    LessonModel& lesson() { return m_classroom.lesson(); }
    Hints& hints() { return m_hints; }
    const SnapshotModel& snapshots() const { return m_snapshots; }
    Coverage& coverage() { return m_coverage; }
    BoardController& controller() { return m_controller; }
    GameDocument& gameDocument() { return m_gameDocument; }
    LessonDocument& lessonDocument() { return m_lessonDocument; }

    LastState lastStateWith(SavedGame game) const;
    void restore(const LastState& state);

    // Shorthands of release 1.0. New code asks the model that does the work.
    using Tool = BoardController::Tool;
    LastState lastState() const { return lastStateWith(m_game.game()); }
    const Solutions* compared() const
    {
        return m_comparison.isActive() ? &m_comparison.solutions() : nullptr;
    }
    Narration narration() const { return m_snapshots.narration(); }
    const Position& shownPosition() const { return m_snapshots.position(); }
    const Snapshot& snapshot() const { return m_snapshots.current(); }
    void activate(const Square& square) { m_controller.activate(square); }
    void dropQueen(int queen, const Square& square) { m_controller.dropQueen(queen, square); }
    Tool tool() const { return m_controller.tool(); }
    void setTool(Tool tool) { m_controller.setTool(tool); }
    void toggleDrawing(const Drawing& drawing) { m_stage.toggleDrawing(drawing); }
    void hint() { m_hints.hint(); }
    void pointOut(const std::vector<Move>& moves) { m_hints.pointOut(moves); }
    void cover(const Square& square) { m_coverage.cover(square); }
    void resumeSolving() { m_coverage.resume(); }
    Scene scene() const { return currentScene(m_game, m_stage); }
    void setScene(const Scene& scene) { enterScene(scene, m_game, m_stage); }
    void resetForNextClass() { m_classroom.resetForNextClass(); }

signals:
    /// Anything changed. Only recovery needs to know no more than that.
    void changed();
    /// Repeats Messages::posted.
    void said(const QString& text);

private:
    void hideListedAnswers();

    Activity m_activity;
    Messages m_messages;
    GameModel m_game;
    Stage m_stage;
    RuleComparison m_comparison;
    Classroom m_classroom;
    Hints m_hints;
    SnapshotModel m_snapshots;
    MoveListModel m_moveList;
    Coverage m_coverage;
    BoardController m_controller;
    GameDocument m_gameDocument;
    LessonDocument m_lessonDocument;
};

} // namespace wythoff
