#pragma once

#include "queen/model/classroom/Discovery.h"
#include "queen/model/classroom/PlayVerdict.h"
#include "queen/scene/LessonProgress.h"

namespace wythoff {

/// The question of the step on the screen: the class's tries, their verdict, and the answer once it is asked
/// for.
class TaskModel : public QObject {
    Q_OBJECT

public:
    TaskModel(const GameModel& game, const DisplayModel& display, Discovery& discovery);

    /// Begins afresh. Null for no step.
    void pose(const LessonStep* step);
    /// Has no task while no step is posed.
    const LessonStep& step() const { return m_step; }
    const TaskState& state() const { return m_state; }
    void resume(const TaskState& state);

    /// Moves and choices are judged as they are made; the rest waits for check().
    bool needsCheck() const;
    void check();
    void setTypedNumber(const QString& text);
    void choose(int index);
    std::optional<int> chosen() const;
    const TaskVerdict& verdict() const { return m_verdict; }
    bool isSolved() const { return m_verdict.outcome == TaskOutcome::Right; }

    bool hasAnswer() const { return m_step.task != Task::None || !m_step.answer.isEmpty(); }
    bool isAnswerShown() const { return m_state.isAnswerShown; }
    void setAnswerShown(bool shown);
    /// Also while it is hidden, for the teacher.
    QString answerText() const;
    /// These two are empty while it is hidden.
    Snapshot::Answer shownAnswer() const;
    std::vector<Drawing> answerArrows() const;

signals:
    void changed();
    void solved();
    /// The computer should now punish a slip.
    void refutationDue();

private:
    void report(const TaskVerdict& verdict);
    void followGame();
    void forgetCheck(Task task);
    TaskVerdict judgeMarks();
    TaskVerdict judgeSlope() const;
    TaskVerdict judgeReply() const;
    std::vector<Square> askedQueens() const;

    const GameModel& m_game;
    const DisplayModel& m_display;
    Discovery& m_discovery;
    LessonStep m_step;
    TaskState m_state;
    TaskVerdict m_verdict;
};

} // namespace wythoff
