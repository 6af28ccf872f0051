#include "queen/model/DisplayModel.h"

namespace wythoff {

namespace {

int changesBetween(const DisplayState& before, const DisplayState& after)
{
    using enum DisplayModel::Change;
    const auto differ = [&](auto... parts) { return ((before.*parts != after.*parts) || ...); };
    const bool hidesMore =
        after.hideAnswers && (!before.hideAnswers || !after.layers.testFlags(before.layers));
    int changes = StateChanged;
    for (const auto& [holds, change] :
         {std::pair{hidesMore || differ(&DisplayState::mode), Withdrawn},
          {differ(&DisplayState::mode), ModeChanged},
          {differ(&DisplayState::panel, &DisplayState::subject), PanelChanged},
          {differ(&DisplayState::layers, &DisplayState::hideAnswers, &DisplayState::listedPairs,
                  &DisplayState::askedValue),
           LayersChanged},
          {differ(&DisplayState::chart, &DisplayState::guessedSlope), ChartChanged},
          {differ(&DisplayState::litValue), LitValueChanged},
          {differ(&DisplayState::compared), ComparedChanged},
          {differ(&DisplayState::marks), MarksChanged},
          {differ(&DisplayState::sieveSteps), SieveChanged},
          {differ(&DisplayState::selection), SelectionChanged}})
        changes |= holds ? change : 0;
    return changes;
}

} // namespace

DisplayModel::DisplayModel(HiddenAnswers& answers) : m_answers(answers)
{
    answers.deriveOn(anyChange, this, &DisplayModel::followAnswers);
}

void DisplayModel::setState(DisplayState state)
{
    if (state.hideAnswers != m_answers.areHidden())
        m_answers.set(state.hideAnswers);
    if (state.mode != Mode::Discover)
        state.sieveSteps = 0;
    if (state.selection && state.selection->larger() > largestWindowPile())
        state.selection.reset();
    if (state == m_state)
        return;
    const DisplayState before = std::exchange(m_state, state);
    if (!state.hideAnswers)
        m_shownLayers = state.layers;
    if (state.mode != before.mode)
        m_hidForDiscover = false;
    if (state.panel != Panel::None)
        m_frontPanel = state.panel;
    announce(changesBetween(before, state));
}

void DisplayModel::setMode(Mode mode)
{
    if (mode == m_state.mode)
        return;
    const bool showsAgain = m_hidForDiscover;
    const bool hides = mode == Mode::Discover && !m_state.hideAnswers;
    edit([&](DisplayState& state) {
        state.mode = mode;
        state.hideAnswers = state.hideAnswers || hides;
        if (mode == Mode::Discover)
            state.layers &= plainLayers;
    });
    if (showsAgain)
        setAnswersHidden(false);
    m_hidForDiscover = hides;
}

void DisplayModel::prepareForNewGame()
{
    setMode(Mode::Play);
    edit([](DisplayState& state) {
        state.listedPairs = 0;
        state.selection.reset();
        if (state.subject == ShownPart::Panel || state.subject == ShownPart::Caption)
            state.subject = ShownPart::Board;
        state.layers |= Layer::Queens;
    });
}

void DisplayModel::reset()
{
    const bool hidden = m_state.hideAnswers;
    setState({.hideAnswers = hidden, .layers = hidden ? plainLayers : usualLayers});
    frame({}, {});
}

void DisplayModel::setSubject(ShownPart subject)
{
    edit([&](DisplayState& state) { state.subject = subject; });
}

void DisplayModel::setPanel(Panel panel)
{
    edit([&](DisplayState& state) { state.panel = panel; });
}

void DisplayModel::togglePanel()
{
    setPanel(m_state.panel == Panel::None ? Panel::Chart : Panel::None);
}

void DisplayModel::setChart(ChartKind kind)
{
    edit([&](DisplayState& state) { state.chart = kind; });
}

void DisplayModel::setGuessedSlope(const std::optional<double>& slope)
{
    edit([&](DisplayState& state) { state.guessedSlope = slope; });
}

void DisplayModel::setLitValue(const std::optional<int>& value)
{
    edit([&](DisplayState& state) { state.litValue = value; });
}

void DisplayModel::setCompared(const std::optional<Variant>& variant)
{
    edit([&](DisplayState& state) { state.compared = variant; });
}

void DisplayModel::cycleMark(const Square& square)
{
    edit([&](DisplayState& state) {
        const auto mark = state.marks.try_emplace(square, Heat::Cold);
        if (!mark.second && std::exchange(mark.first->second, Heat::Hot) == Heat::Hot)
            state.marks.erase(mark.first);
    });
}

void DisplayModel::clearMarks()
{
    edit([](DisplayState& state) { state.marks.clear(); });
}

void DisplayModel::setSieveSteps(int steps)
{
    edit([&](DisplayState& state) { state.sieveSteps = steps; });
}

void DisplayModel::toggleDrawing(const Drawing& drawing)
{
    edit([&](DisplayState& state) {
        if (std::erase(state.drawings, drawing) == 0)
            state.drawings.push_back(drawing);
    });
}

void DisplayModel::clearDrawings()
{
    edit([](DisplayState& state) { state.drawings.clear(); });
}

void DisplayModel::setLayer(Layer layer, bool drawn)
{
    edit([&](DisplayState& state) { state.layers.setFlag(layer, drawn); });
}

void DisplayModel::followAnswers()
{
    const bool hidden = m_answers.areHidden();
    m_hidForDiscover = false;
    edit([&](DisplayState& state) {
        state.hideAnswers = hidden;
        state.listedPairs = 0;
        state.askedValue.reset();
        state.sieveSteps = hidden ? 0 : state.sieveSteps;
        state.layers = (state.layers & plainLayers) | (hidden ? Layers() : m_shownLayers & ~plainLayers);
    });
}

void DisplayModel::showUsualLayers()
{
    setAnswersHidden(false);
    edit([](DisplayState& state) { state.layers |= usualLayers; });
}

bool DisplayModel::revealNext()
{
    const std::array order{Layer::ColdSquares, Layer::Verdicts, Layer::Beams};
    const auto* next =
        std::find_if(order.begin(), order.end(), [this](Layer layer) { return !draws(layer); });
    if (next != order.end())
        setLayer(*next, true);
    return next != order.end();
}

void DisplayModel::select(const std::optional<Square>& square)
{
    edit([&](DisplayState& state) { state.selection = square; });
}

std::optional<Square> DisplayModel::inspected() const
{
    return mode() == Mode::Explore ? m_state.selection : std::nullopt;
}

void DisplayModel::goTo(const Square& square)
{
    select(square);
    emit squareSought(square);
}

void DisplayModel::setView(const Region& view)
{
    setFittedView(view, view);
}

void DisplayModel::setFittedView(const Region& view, const Region& wanted)
{
    m_framedView = wanted;
    if (std::exchange(m_view, view) != view)
        announce(ViewChanged);
}

void DisplayModel::frame(const std::optional<Region>& view, const std::optional<BigInt>& chartSide)
{
    m_framedView = view;
    m_chartSide = chartSide;
    emit framed();
}

} // namespace wythoff
