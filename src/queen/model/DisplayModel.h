#pragma once

#include "classroom/play/HiddenAnswers.h"
#include "queen/scene/Scene.h"

namespace wythoff {

/// What is shown around the game: layers, mode, selection, and the class's own marks.
class DisplayModel : public Model {
    Q_OBJECT

public:
    enum Change {
        /// Any part of state(), also one that has no flag below.
        StateChanged = 1 << 0,
        /// Answers were hidden or the mode changed, so hints, proofs and remarks must go.
        Withdrawn = 1 << 1,
        ModeChanged = 1 << 2,
        /// The panel, or what fills the window.
        PanelChanged = 1 << 3,
        /// The layers, or which answers are hidden.
        LayersChanged = 1 << 4,
        /// The chart's kind, or the guessed slope.
        ChartChanged = 1 << 5,
        LitValueChanged = 1 << 6,
        ComparedChanged = 1 << 7,
        MarksChanged = 1 << 8,
        SieveChanged = 1 << 9,
        SelectionChanged = 1 << 10,
        ViewChanged = 1 << 11,
    };

    explicit DisplayModel(HiddenAnswers& answers);

    /// Its `hideAnswers` follows the classroom's.
    const DisplayState& state() const { return m_state; }
    /// The sieve belongs to Discover mode, and is cleared in the others. So is a selection past the board's
    /// limit.
    void setState(DisplayState state);
    template <typename Change>
    void edit(Change change)
    {
        DisplayState next = m_state;
        change(next);
        setState(std::move(next));
    }

    Mode mode() const { return m_state.mode; }
    /// Discover hides the answers, until it is left again.
    void setMode(Mode mode);
    /// Play mode with the queens in sight and nothing selected.
    void prepareForNewGame();
    /// Takes away all that a class has done or revealed. Hidden answers stay hidden.
    void reset();

    void setSubject(ShownPart subject);
    void setPanel(Panel panel);
    /// Between the chart and no panel.
    void togglePanel();
    /// The last panel other than None, which stays in front while nothing is presented.
    Panel frontPanel() const { return m_frontPanel; }
    void setChart(ChartKind kind);
    void setGuessedSlope(const std::optional<double>& slope);
    void setLitValue(const std::optional<int>& value);
    void setCompared(const std::optional<Variant>& variant);

    /// Unmarked, cold, hot, and unmarked again.
    void cycleMark(const Square& square);
    void clearMarks();
    void setSieveSteps(int steps);
    /// Adds the drawing, or removes it if it is there.
    void toggleDrawing(const Drawing& drawing);
    void clearDrawings();

    bool draws(Layer layer) const { return m_state.layers.testFlag(layer); }
    bool tells(Layer layer) const { return m_state.mayReveal(layer); }
    void setLayer(Layer layer, bool drawn);
    void setAnswersHidden(bool hidden) { m_answers.set(hidden); }
    /// With the answers shown.
    void showUsualLayers();
    /// Switches on the next layer of answers. False if none is left.
    bool revealNext();
    /// The layers that come back when answers are shown again.
    Layers shownLayers() const { return m_shownLayers; }
    void setShownLayers(Layers layers) { m_shownLayers = layers; }

    void select(const std::optional<Square>& square);
    /// The selection in Explore mode, where it stands in for the queen.
    std::optional<Square> inspected() const;
    /// Selects the square and asks the board to show it.
    void goTo(const Square& square);

    /// The squares that the board shows; the board keeps this current.
    const Region& view() const { return m_view; }
    void setView(const Region& view);
    /// The same, where the board fits the wanted squares to its size, and so shows some more.
    void setFittedView(const Region& view, const Region& wanted);
    /// The side of the box that the chart shows; no value for its usual one.
    const std::optional<BigInt>& chartSide() const { return m_chartSide; }
    void setChartSide(const std::optional<BigInt>& side) { m_chartSide = side; }
    /// Asks board and chart to show these. No view: fit the game.
    void frame(const std::optional<Region>& view, const std::optional<BigInt>& chartSide);
    /// Asks board and chart to show the whole game.
    void fit() { emit fitted(); }
    /// What a board should show first: the squares last asked for, or where the user has moved since.
    const std::optional<Region>& framedView() const { return m_framedView; }

signals:
    // Requests to the board and the chart.
    void framed();
    /// The user asked to see the whole game.
    void fitted();
    void squareSought(const wythoff::Square& square);

private:
    void followAnswers();

    HiddenAnswers& m_answers;
    DisplayState m_state;
    Panel m_frontPanel = Panel::Chart;
    Layers m_shownLayers = usualLayers;
    bool m_hidForDiscover = false;
    Region m_view = cornerBox(16);
    std::optional<Region> m_framedView;
    std::optional<BigInt> m_chartSide;
};

} // namespace wythoff
