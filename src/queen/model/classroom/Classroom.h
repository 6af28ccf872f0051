#pragma once

#include "queen/model/Messages.h"
#include "queen/model/classroom/LessonModel.h"
#include "queen/model/classroom/Practice.h"

namespace wythoff {

/// The classroom's models, and what the clicker and Check mean among them.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(GameModel& game, Stage& stage, Messages& messages);

    Discovery& discovery() { return m_discovery; }
    Practice& practice() { return m_practice; }
    LessonModel& lesson() { return m_lesson; }
    const Practice& practice() const { return m_practice; }
    const LessonModel& lesson() const { return m_lesson; }

    /// Through the practice or the lesson if one is on, else through the sieve. The offset is 1 or −1.
    bool canStep(int offset) const;
    void step(int offset);
    /// These two enter Discover mode.
    void stepSieve(int offset);
    void runSieve(bool running);
    /// The lesson's task if it waits for that, else the marks.
    bool canCheck() const;
    void check();
    /// Clears what one class has done, and keeps the rule, the lesson and the hidden answers.
    void resetForNextClass();

signals:
    /// canStep() or canCheck() may have changed.
    void choicesChanged();

private:
    GameModel& m_game;
    Stage& m_stage;
    Messages& m_messages;
    Discovery m_discovery;
    Practice m_practice;
    LessonModel m_lesson;
};

} // namespace wythoff
