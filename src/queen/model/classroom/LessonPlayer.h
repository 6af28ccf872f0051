#pragma once

#include "queen/model/classroom/LessonModel.h"

namespace wythoff {

/// Runs the open lesson from a clicker. It keeps each step as the class left it, and the game from before.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(GameModel& game, DisplayModel& display, LessonModel& lesson);

    /// What Page Down does now.
    enum class Next { Nothing, SieveStep, Answer, Step, Summary, Lesson };
    Next next() const;
    void goOn();
    /// Takes back what goOn() showed, and loses no work.
    bool canGoBack() const;
    void goBack();

    /// Like LessonModel::open, but a lesson of the course keeps the work on the others.
    void open(const Lesson& lesson);
    /// The same with every answer hidden again. True if some of its steps hold earlier work.
    bool openForClass(const Lesson& lesson);
    /// From the first step, with all work forgotten.
    void restart();
    void setAnswerShown(bool shown);
    /// Takes the game back to just before the slip.
    void tryAgain();

    bool isAtSummary() const { return m_progress.isAtSummary; }
    /// The lesson of the course that comes that many after the open one.
    std::optional<Lesson> neighbour(int offset) const;

    /// One of the program's own lessons follows a change of language.
    void translateLesson();

    LessonProgress progress() const;
    void resume(const LessonProgress& progress);

signals:
    void summaryChanged();

private:
    QString neighbourId(int offset) const;
    bool isLadder() const;
    bool canSieveOn() const;
    bool canSieveBack() const;
    void setAtSummary(bool atSummary);
    void keepWork();
    void takeUpWork();
    void turnTo(int step);
    void prepareToOpen();
    void bringBackGame();
    void followNewGame();

    GameModel& m_game;
    DisplayModel& m_display;
    LessonModel& m_lesson;
    LessonProgress m_progress;
};

} // namespace wythoff
