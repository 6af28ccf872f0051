#pragma once

#include "queen/model/Messages.h"
#include "queen/model/classroom/Ladder.h"
#include "queen/model/classroom/LessonPlayer.h"
#include "queen/model/classroom/Welcome.h"

namespace wythoff {

/// The classroom's models, and what the clicker and Check mean among them.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(GameModel& game, DisplayModel& display, Messages& messages);

    Discovery& discovery() { return m_discovery; }
    LessonModel& lesson() { return m_lesson; }
    LessonPlayer& player() { return m_player; }
    Ladder& ladder() { return m_ladder; }
    Welcome& welcome() { return m_welcome; }
    const LessonPlayer& player() const { return m_player; }
    const Welcome& welcome() const { return m_welcome; }
    const LessonModel& lesson() const { return m_lesson; }

    /// One of the course. Says so if it holds the work of an earlier class.
    void startLesson(const Lesson& lesson);

    /// Whether a lesson's step is on the board, other than a challenge.
    bool isTeaching() const { return m_lesson.step() != nullptr && !m_ladder.current(); }
    /// Through the lesson if one is open, else through the sieve. The offset is 1 or −1.
    bool canStep(int offset) const;
    void step(int offset);
    /// These two enter Discover mode.
    void stepSieve(int offset);
    void runSieve(bool running);
    /// The lesson's task if it waits for that, else the marks.
    bool canCheck() const;
    void check();
    /// In a lesson, the answer to its step. Otherwise one more layer of answers, and after the last none
    /// again.
    bool canToggleAnswer() const;
    bool isAnswerShown() const;
    void toggleAnswer();

    /// Clears what one class has done, and keeps the rule, the lesson and the hidden answers.
    void resetForNextClass();

signals:
    /// What can be stepped to, checked or shown may have changed.
    void choicesChanged();

private:
    GameModel& m_game;
    DisplayModel& m_display;
    Messages& m_messages;
    Discovery m_discovery;
    LessonModel m_lesson;
    LessonPlayer m_player;
    Ladder m_ladder;
    Welcome m_welcome;
};

} // namespace wythoff
