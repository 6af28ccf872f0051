#pragma once

#include "queen/io/Document.h"
#include "queen/model/Narration.h"
#include "queen/model/classroom/LessonModel.h"
#include "queen/model/classroom/Practice.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// All the models of one window, and what passes between them. It outlives the window, so that a change
/// of language loses nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// What the next click on the board does, in place of what the mode says.
    enum class Tool { None, PlaceQueens, Draw };

    Workspace();

    Activity& activity() { return m_activity; }
    GameModel& game() { return m_game; }
    Stage& stage() { return m_stage; }
    Discovery& discovery() { return m_discovery; }
    Practice& practice() { return m_practice; }
    LessonModel& lesson() { return m_lesson; }
    /// Null unless a second rule is being compared.
    const Solutions* compared() const { return m_stage.staging().compared ? &m_compared : nullptr; }
    Narration narration() const { return {m_game, m_stage}; }

    /// The practice's position while it runs, else the game's.
    const Position& shownPosition() const;
    const Snapshot& snapshot();

    /// A click or Enter on a square.
    void activate(const Square& square);
    /// A queen was dragged there.
    void dropQueen(int queen, const Square& square);
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Adds the drawing, or removes it if it is there.
    void toggleDrawing(const Drawing& drawing);

    void hint();
    /// Shows these moves as arrows until the game changes.
    void pointOut(const std::vector<Move>& moves);
    /// Asks both rules to solve far enough for the square.
    void cover(const Square& square);
    void resumeSolving();

    Scene scene() const;
    void setScene(const Scene& scene);
    LastState lastState() const;
    void restore(const LastState& state);
    /// Clears what one class has done, and keeps the rule, the lesson and the hidden answers.
    void resetForNextClass();

signals:
    /// The snapshot changed.
    void changed();
    /// A remark for the user, such as why a click was refused.
    void said(const QString& text);

private:
    void refresh();
    void followStage();
    void playAt(const Square& square);
    void placeQueen(int queen, const Square& square);

    Activity m_activity;
    GameModel m_game;
    Stage m_stage;
    Solutions m_compared;
    Discovery m_discovery;
    Practice m_practice;
    LessonModel m_lesson;

    Tool m_tool = Tool::None;
    std::vector<Drawing> m_pointers;
    std::optional<Snapshot> m_snapshot;
    /// The squares with one value in one table, kept because finding them reads the whole table.
    struct {
        GrundyPtr table;
        int value = 0;
        std::shared_ptr<const std::vector<Cell>> cells;
    } m_lit;
};

} // namespace wythoff
