#pragma once

#include "classroom/lesson/Boards.h"

namespace wythoff {

/// How far a class has got with a step's task, apart from what is on the board.
struct TaskState {
    /// The typed number, or the index of the chosen answer.
    QString reply = {};
    bool isChecked = false;
    bool isAnswerShown = false;
    /// At any time, and by any means.
    bool sawAnswer = false;

    bool operator==(const TaskState& other) const = default;
};

/// The question of the step on the screen: the class's tries, their verdict, and the answer once it is asked
/// for.
class TaskModel : public Model {
    Q_OBJECT

public:
    explicit TaskModel(Boards& boards);

    /// Null for no step.
    void pose(const LessonStep* step, const TaskState& state = {});
    /// Has no scene and no task while no step is posed.
    const LessonStep& step() const { return m_step; }
    const TaskState& state() const { return m_state; }
    /// False once the class has gone to another page or position. No answer shows there.
    bool isOnShow() const { return m_isOnShow; }

    /// Moves and choices are judged as they are made; the rest waits for check().
    bool needsCheck() const
    {
        return m_step.task != Task::None && m_step.task != Task::Choose && !m_step.isDoneByMoves();
    }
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

private:
    LessonBoard& board() const { return m_boards.named(m_step.page); }
    void follow(int changes);
    void judge();
    TaskVerdict judgeReply() const;

    Boards& m_boards;
    LessonStep m_step;
    TaskState m_state;
    TaskVerdict m_verdict;
    bool m_isOnShow = false;
};

/// The expected answer as far as the step itself holds it. Empty if only its board can tell.
QString writtenAnswer(const LessonStep& step);

} // namespace wythoff
