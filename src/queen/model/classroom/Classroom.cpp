#include "queen/model/classroom/Classroom.h"

namespace wythoff {

Classroom::Classroom(GameModel& game, DisplayModel& display, Messages& messages)
    : m_game(game), m_display(display), m_messages(messages), m_discovery(game, display),
      m_lesson(game, display, m_discovery), m_player(game, display, m_lesson), m_ladder(display, m_lesson),
      m_welcome(game, display)
{
    connect(&m_player, &LessonPlayer::summaryChanged, this, &Classroom::choicesChanged);
    connect(&m_lesson, &LessonModel::changed, this, &Classroom::choicesChanged);
    connect(&m_ladder, &Ladder::listedChanged, this, [this] {
        if (m_ladder.isListed())
            m_welcome.skip();
    });
    game.onChange(GameModel::AnalysisChanged, this, &Classroom::choicesChanged);
    display.onChange(DisplayModel::SieveChanged | DisplayModel::MarksChanged | DisplayModel::LayersChanged,
                     this, &Classroom::choicesChanged);
}

void Classroom::startLesson(const Lesson& lesson)
{
    if (m_player.openForClass(lesson))
        m_messages.post(
            tr("The work on this lesson is kept. To clear it, choose Class › Reset for the next class."));
}

bool Classroom::canStep(int offset) const
{
    if (m_lesson.isOpen())
        return offset > 0 ? m_player.next() != LessonPlayer::Next::Nothing : m_player.canGoBack();
    const int target = m_discovery.sieveSteps() + offset;
    return target >= 0 && target <= m_discovery.lastSieveStep();
}

void Classroom::step(int offset)
{
    if (m_lesson.isOpen())
        offset > 0 ? m_player.goOn() : m_player.goBack();
    else
        stepSieve(offset);
}

void Classroom::stepSieve(int offset)
{
    m_display.setMode(Mode::Discover);
    m_discovery.setSieveSteps(m_discovery.sieveSteps() + offset);
}

void Classroom::runSieve(bool running)
{
    stepSieve(0);
    m_discovery.setSieveRunning(running);
}

bool Classroom::canCheck() const
{
    return m_lesson.task().needsCheck() || !m_display.state().marks.empty();
}

void Classroom::check()
{
    if (m_lesson.task().needsCheck())
        m_lesson.task().check();
    else
        m_messages.post(m_discovery.checkMarks());
}

bool Classroom::canToggleAnswer() const
{
    return !m_lesson.isOpen() || (m_lesson.task().hasAnswer() && !m_player.isAtSummary());
}

bool Classroom::isAnswerShown() const
{
    return m_lesson.isOpen() ? m_lesson.task().isAnswerShown()
                             : m_display.state().layers.testFlags(usualLayers & ~plainLayers);
}

void Classroom::toggleAnswer()
{
    if (m_lesson.isOpen()) {
        m_player.setAnswerShown(!isAnswerShown());
    } else if (!m_display.revealNext()) {
        m_display.setAnswersHidden(false); // So that the layers go which were revealed one by one.
        m_display.setAnswersHidden(true);
    }
}

void Classroom::resetForNextClass()
{
    if (m_lesson.step() != nullptr) {
        m_player.restart();
        return;
    }
    m_game.playAgain();
    m_game.forgetReplacedGame();
    m_game.setMatch({});
    m_display.reset();
}

} // namespace wythoff
