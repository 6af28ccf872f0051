#include "queen/model/ComputerDriver.h"

#include "queen/model/GameModel.h"

#include <QRandomGenerator>

namespace wythoff {

ComputerDriver::ComputerDriver(const GameModel& game, Activity& activity) : m_game(game), m_thinking(activity)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerDriver::think);
    game.deriveOn(GameModel::PositionChanged | GameModel::AnalysisChanged, this, [this](int changes) {
        m_paused = m_paused && (changes & GameModel::Started) == 0;
        if ((changes & GameModel::PositionChanged) != 0)
            schedule();
        else if (m_moveIsDue)
            think();
    });
}

bool ComputerDriver::isWaiting() const
{
    return m_game.isComputersTurn() && (m_paused || m_game.history().cursor() < m_game.history().length());
}

void ComputerDriver::setPaused(bool paused)
{
    m_paused = paused;
    schedule();
    if (!paused && isWaiting())
        think();
    emit pausedChanged();
}

void ComputerDriver::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        schedule();
}

void ComputerDriver::step()
{
    if (m_game.isComputersTurn())
        think();
}

void ComputerDriver::playBestNext()
{
    if (m_paused || m_held || m_game.isOver() || std::exchange(m_playsBest, true))
        return;
    m_pause.start(m_pace);
}

void ComputerDriver::schedule()
{
    m_playsBest = false;
    m_thinking.discard();
    m_moveIsDue = false;
    if (m_game.isComputersTurn() && !isWaiting() && !m_held)
        m_pause.start(m_pace);
    else
        m_pause.stop();
}

void ComputerDriver::think()
{
    m_pause.stop();
    m_moveIsDue = m_game.heat() == Heat::Unknown && m_game.solutions().isWorking();
    if (m_moveIsDue)
        return;
    m_thinking.start(
        {},
        [judge = m_game.judge(), position = m_game.position(),
         skill = m_playsBest ? Skill::Perfect : m_game.players().skill,
         seed = QRandomGenerator::global()->generate64()](Progress& progress) {
            return chooseAct(judge, position, skill, seed, progress);
        },
        [this](const Move& move) { emit chose(move); });
}

} // namespace wythoff
