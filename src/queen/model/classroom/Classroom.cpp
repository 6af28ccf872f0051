#include "queen/model/classroom/Classroom.h"

#include "common/jobs/Signals.h"
#include "queen/model/LiveScene.h"

namespace wythoff {

Classroom::Classroom(GameModel& game, Stage& stage, Messages& messages)
    : m_game(game), m_stage(stage), m_messages(messages), m_discovery(game, stage), m_practice(game, stage),
      m_lesson(game, stage, m_discovery)
{
    connect(&m_practice, &Practice::refused, &messages, &Messages::post);
    connect(&m_lesson, &LessonModel::stepEntered, this,
            [this](const Scene& scene) { enterScene(scene, m_game, m_stage); });
    connect(&m_lesson, &LessonModel::changed, this, &Classroom::choicesChanged);
    connect(&m_practice, &Practice::posed, this, &Classroom::choicesChanged);
    connect(&game, &GameModel::analysisChanged, this, &Classroom::choicesChanged);
    connectEach(&stage, {&Stage::sieveChanged, &Stage::marksChanged}, this, &Classroom::choicesChanged);
}

bool Classroom::canStep(int offset) const
{
    if (m_practice.isActive())
        return offset > 0;
    const int target = offset + (m_lesson.isOpen() ? m_lesson.stepIndex() : m_discovery.sieveSteps());
    return target >= 0 &&
           target <= (m_lesson.isOpen() ? m_lesson.stepCount() - 1 : m_discovery.lastSieveStep());
}

void Classroom::step(int offset)
{
    if (m_practice.isActive())
        m_practice.next();
    else if (m_lesson.isOpen())
        m_lesson.goTo(m_lesson.stepIndex() + offset);
    else
        stepSieve(offset);
}

void Classroom::stepSieve(int offset)
{
    m_practice.stop();
    m_stage.setMode(Mode::Discover);
    m_discovery.setSieveSteps(m_discovery.sieveSteps() + offset);
}

void Classroom::runSieve(bool running)
{
    stepSieve(0);
    m_discovery.setSieveRunning(running);
}

bool Classroom::canCheck() const
{
    return m_lesson.needsCheckButton() || !m_stage.staging().marks.empty();
}

void Classroom::check()
{
    if (m_lesson.needsCheckButton())
        m_lesson.checkTask();
    else
        m_messages.post(m_discovery.checkMarks());
}

void Classroom::resetForNextClass()
{
    m_practice.stop();
    if (m_lesson.step() != nullptr) {
        m_lesson.goTo(0);
        return;
    }
    m_game.playAgain();
    m_game.forgetReplacedGame();
    m_stage.reset();
}

} // namespace wythoff
