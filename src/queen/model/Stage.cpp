#include "queen/model/Stage.h"

namespace wythoff {

void Stage::setStaging(Staging staging)
{
    if (staging.mode != Mode::Discover)
        staging.sieveSteps = 0;
    if (staging == m_staging)
        return;
    const bool selected = staging.selection != m_staging.selection;
    const bool withdrew =
        staging.mode != m_staging.mode ||
        (staging.hideAnswers && (!m_staging.hideAnswers || !staging.layers.testFlags(m_staging.layers)));
    m_staging = staging;
    if (!staging.hideAnswers)
        m_shownLayers = staging.layers;
    if (withdrew)
        emit withdrawn();
    emit changed();
    if (selected)
        emit selectionChanged();
}

void Stage::setLayer(Layer layer, bool drawn)
{
    edit([&](Staging& staging) { staging.layers.setFlag(layer, drawn); });
}

void Stage::setAnswersHidden(bool hidden)
{
    if (hidden == m_staging.hideAnswers)
        return;
    edit([&](Staging& staging) {
        staging.hideAnswers = hidden;
        staging.sieveSteps = hidden ? 0 : staging.sieveSteps;
        staging.layers = (staging.layers & plainLayers) | (hidden ? Layers() : m_shownLayers & ~plainLayers);
    });
}

bool Stage::revealNext()
{
    const std::array order{Layer::ColdSquares, Layer::Verdicts, Layer::Beams};
    const auto* next =
        std::find_if(order.begin(), order.end(), [this](Layer layer) { return !draws(layer); });
    if (next != order.end())
        setLayer(*next, true);
    return next != order.end();
}

void Stage::select(const std::optional<Square>& square)
{
    edit([&](Staging& staging) { staging.selection = square; });
}

void Stage::goTo(const Square& square)
{
    select(square);
    emit squareSought(square);
}

void Stage::setView(const Region& view)
{
    m_framedView = view;
    if (std::exchange(m_view, view) != view)
        emit viewChanged();
}

void Stage::frame(const std::optional<Region>& view, const std::optional<BigInt>& chartSide)
{
    m_framedView = view;
    m_chartSide = chartSide;
    emit framed();
}

} // namespace wythoff
