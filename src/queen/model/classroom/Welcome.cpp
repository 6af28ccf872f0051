#include "queen/model/classroom/Welcome.h"

namespace wythoff {

Welcome::Welcome(const GameModel& game, Stage& stage) : m_stage(stage)
{
    connect(&game, &GameModel::positionChanged, this, [this] { setShown(false); });
    connect(&stage, &Stage::modeChanged, this, [this] { setShown(false); });
    connect(&stage, &Stage::layersChanged, this,
            [this] { setShown(m_shown && !m_stage.draws(Layer::Verdicts)); });
}

void Welcome::show()
{
    m_stage.setLayer(Layer::Verdicts, false);
    setShown(true);
}

void Welcome::skip()
{
    if (!m_shown)
        return;
    m_stage.setShownLayers(m_stage.shownLayers() | Layer::Verdicts);
    m_stage.setLayer(Layer::Verdicts, !m_stage.staging().hideAnswers);
    setShown(false);
}

void Welcome::play()
{
    skip();
    m_stage.prepareForNewGame();
    m_stage.setAnswersHidden(true);
}

void Welcome::explore()
{
    skip();
    m_stage.setMode(Mode::Explore);
    m_stage.showUsualLayers();
}

void Welcome::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        emit changed();
}

} // namespace wythoff
