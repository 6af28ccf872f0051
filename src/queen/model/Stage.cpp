#include "queen/model/Stage.h"

namespace wythoff {

void Stage::setStaging(Staging staging)
{
    if (staging.mode != Mode::Discover)
        staging.sieveSteps = 0;
    if (staging.selection && staging.selection->larger() > largestWindowPile())
        staging.selection.reset();
    if (staging == m_staging)
        return;
    const Staging before = std::exchange(m_staging, staging);
    if (!staging.hideAnswers)
        m_shownLayers = staging.layers;
    if (staging.mode != before.mode || staging.hideAnswers != before.hideAnswers)
        m_hidForDiscover = false;
    if (staging.panel != Panel::None)
        m_frontPanel = staging.panel;
    if (staging.mode != before.mode ||
        (staging.hideAnswers && (!before.hideAnswers || !staging.layers.testFlags(before.layers))))
        emit withdrawn();
    emit changed();

    const auto announce = [this](bool differs, void (Stage::*signal)()) {
        if (differs)
            (this->*signal)();
    };
    announce(staging.layers != before.layers || staging.hideAnswers != before.hideAnswers ||
                 staging.listedPairs != before.listedPairs || staging.askedValue != before.askedValue,
             &Stage::layersChanged);
    announce(staging.mode != before.mode, &Stage::modeChanged);
    announce(staging.compared != before.compared, &Stage::comparedChanged);
    announce(staging.sieveSteps != before.sieveSteps, &Stage::sieveChanged);
    announce(staging.panel != before.panel || staging.display != before.display, &Stage::panelChanged);
    announce(staging.chart != before.chart || staging.guessedSlope != before.guessedSlope,
             &Stage::chartChanged);
    announce(staging.litValue != before.litValue, &Stage::litValueChanged);
    announce(staging.marks != before.marks, &Stage::marksChanged);
    announce(staging.drawings != before.drawings, &Stage::drawingsChanged);
    announce(staging.selection != before.selection, &Stage::selectionChanged);
}

void Stage::setMode(Mode mode)
{
    if (mode == m_staging.mode)
        return;
    const bool showsAgain = m_hidForDiscover;
    const bool hides = mode == Mode::Discover && !m_staging.hideAnswers;
    edit([&](Staging& staging) {
        staging.mode = mode;
        staging.hideAnswers = staging.hideAnswers || hides;
        if (mode == Mode::Discover)
            staging.layers &= plainLayers;
    });
    if (showsAgain)
        setAnswersHidden(false);
    m_hidForDiscover = hides;
}

void Stage::prepareForNewGame()
{
    setMode(Mode::Play);
    edit([](Staging& staging) {
        staging.listedPairs = 0;
        staging.selection.reset();
        if (staging.display == DisplayKind::Panel || staging.display == DisplayKind::Caption)
            staging.display = DisplayKind::Board;
        staging.layers |= Layer::Queens;
    });
}

void Stage::reset()
{
    const bool hidden = m_staging.hideAnswers;
    setStaging({.hideAnswers = hidden, .layers = hidden ? plainLayers : usualLayers});
    frame({}, {});
}

void Stage::setDisplay(DisplayKind display)
{
    edit([&](Staging& staging) { staging.display = display; });
}

void Stage::setPanel(Panel panel)
{
    edit([&](Staging& staging) { staging.panel = panel; });
}

void Stage::togglePanel()
{
    setPanel(m_staging.panel == Panel::None ? Panel::Chart : Panel::None);
}

void Stage::setChart(ChartKind kind)
{
    edit([&](Staging& staging) { staging.chart = kind; });
}

void Stage::setGuessedSlope(const std::optional<double>& slope)
{
    edit([&](Staging& staging) { staging.guessedSlope = slope; });
}

void Stage::setLitValue(const std::optional<int>& value)
{
    edit([&](Staging& staging) { staging.litValue = value; });
}

void Stage::setCompared(const std::optional<Variant>& variant)
{
    edit([&](Staging& staging) { staging.compared = variant; });
}

void Stage::cycleMark(const Square& square)
{
    edit([&](Staging& staging) {
        const auto mark = staging.marks.try_emplace(square, Heat::Cold);
        if (!mark.second && std::exchange(mark.first->second, Heat::Hot) == Heat::Hot)
            staging.marks.erase(mark.first);
    });
}

void Stage::clearMarks()
{
    edit([](Staging& staging) { staging.marks.clear(); });
}

void Stage::setSieveSteps(int steps)
{
    edit([&](Staging& staging) { staging.sieveSteps = steps; });
}

void Stage::toggleDrawing(const Drawing& drawing)
{
    edit([&](Staging& staging) {
        if (std::erase(staging.drawings, drawing) == 0)
            staging.drawings.push_back(drawing);
    });
}

void Stage::clearDrawings()
{
    edit([](Staging& staging) { staging.drawings.clear(); });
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
        staging.listedPairs = 0;
        staging.askedValue.reset();
        staging.sieveSteps = hidden ? 0 : staging.sieveSteps;
        staging.layers = (staging.layers & plainLayers) | (hidden ? Layers() : m_shownLayers & ~plainLayers);
    });
}

void Stage::showUsualLayers()
{
    setAnswersHidden(false);
    edit([](Staging& staging) { staging.layers |= usualLayers; });
}

void Stage::enterPractice()
{
    edit([](Staging& staging) {
        staging.mode = Mode::Discover;
        staging.hideAnswers = true;
        staging.layers &= plainLayers;
        staging.sieveSteps = 0;
    });
}

void Stage::restoreAnswers(const Staging& earlier)
{
    edit([&](Staging& staging) {
        staging.hideAnswers = earlier.hideAnswers;
        staging.layers = earlier.layers;
        staging.sieveSteps = earlier.sieveSteps;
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

std::optional<Square> Stage::inspected() const
{
    return mode() == Mode::Explore ? m_staging.selection : std::nullopt;
}

void Stage::goTo(const Square& square)
{
    select(square);
    emit squareSought(square);
}

void Stage::setView(const Region& view)
{
    setFittedView(view, view);
}

void Stage::setFittedView(const Region& view, const Region& wanted)
{
    m_framedView = wanted;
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
