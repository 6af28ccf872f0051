#pragma once

#include "classroom/lesson/LessonProgress.h"

namespace wythoff {

/// Runs the open lesson, and alone owns its cursor. It keeps each step as the class left it, and the game
/// from before.
class LessonPlayer : public Model {
    Q_OBJECT

public:
    enum Change { StepEntered = 1 << 0, LessonOpened = 1 << 1, OtherChange = 1 << 2 };
    /// What Page Down does now.
    enum class Next { Nothing, WithinStep, Answer, Step, Summary, Lesson };

    LessonPlayer(Boards& boards, LessonDocument& document, TaskModel& task);

    bool isOpen() const { return m_document.exists(); }
    const Lesson& lesson() const { return m_document.filed().lesson; }
    int stepCount() const { return static_cast<int>(lesson().steps.size()); }
    int stepIndex() const { return m_step; }
    /// Null without steps.
    const LessonStep* step() const { return m_step < stepCount() ? &lesson().steps[m_step] : nullptr; }
    bool isAtSummary() const { return m_isAtSummary; }
    /// Whether a step of that page is open, and the editor is not.
    bool isTeachingOn(const QString& page) const;
    /// "Guess the slope · step 3 of 14"
    QString placeText() const;

    /// At its first step, with every answer hidden again. True if an earlier class's work came with it.
    bool open(const FiledLesson& filed);
    /// At the step where it was left.
    void takeUp(LessonProgress progress);
    void close();
    /// From the first step. All work on lessons is then only among the earlier games.
    void restart();

    Next next() const;
    void goOn();
    /// Takes back what goOn() showed, and loses no work.
    bool canGoBack() const;
    void goBack();
    void turnTo(int step);
    /// From another page or position.
    void returnToStep();
    void setAnswerShown(bool shown);
    /// Takes the game back to just before the slip.
    void tryAgain();
    /// The lesson of the course that comes that many after the open one.
    std::optional<Lesson> neighbour(int offset) const;

    bool isEditing() const { return m_isEditing; }
    void setEditing(bool editing);
    /// For the editor: as the lesson has it. Work on that step, and a board that differs, go to the earlier
    /// games.
    void showAfresh(int step) { editSteps(step, step, step, {}); }
    /// Changes only texts and replies.
    void editTexts(const std::function<void(Lesson&)>& change);
    /// Changes the scenes or the order from step `first` to `last`, and then shows step `shown`.
    void editSteps(int first, int last, int shown,
                   const std::function<void(std::vector<LessonStep>&)>& change);

    /// One of the program's own lessons follows a change of language.
    void translateLesson();
    LessonProgress progress() const;
    const BeforeLesson& before() const { return m_before; }
    /// After a restart, when the boards already hold what they held.
    void resume(LessonProgress progress, const BeforeLesson& before);

private:
    LessonBoard& board() const { return m_boards.named(step()->page); }
    bool holdsStepsGame() const;
    StepWork currentWork() const;
    QString neighbourId(int offset) const;
    void setAtSummary(bool atSummary);
    void leaveStep();
    void enter(int index, int changes = StepEntered);
    void giveBoardBack();
    void dropWork(int first, int last);

    Boards& m_boards;
    LessonDocument& m_document;
    TaskModel& m_task;
    BeforeLesson m_before;
    std::map<int, StepWork> m_work;
    int m_step = 0;
    bool m_isAtSummary = false;
    bool m_isEditing = false;
};

} // namespace wythoff
