#include "queen/model/classroom/Welcome.h"

namespace wythoff {

Welcome::Welcome(const GameModel& game, DisplayModel& display) : m_display(display)
{
    game.deriveOn(GameModel::PositionChanged, this, [this] { setShown(false); });
    display.deriveOn(DisplayModel::ModeChanged, this, [this] { setShown(false); });
    display.deriveOn(DisplayModel::LayersChanged, this,
                     [this] { setShown(m_shown && !m_display.draws(Layer::Verdicts)); });
}

void Welcome::show()
{
    m_display.setLayer(Layer::Verdicts, false);
    setShown(true);
}

void Welcome::skip()
{
    if (!m_shown)
        return;
    m_display.setShownLayers(m_display.shownLayers() | Layer::Verdicts);
    m_display.setLayer(Layer::Verdicts, !m_display.state().hideAnswers);
    setShown(false);
}

void Welcome::play()
{
    skip();
    m_display.prepareForNewGame();
    m_display.setAnswersHidden(true);
}

void Welcome::explore()
{
    skip();
    m_display.setMode(Mode::Explore);
    m_display.showUsualLayers();
}

void Welcome::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        emit changed();
}

} // namespace wythoff
