#pragma once

#include "queen/scene/Scene.h"

#include <QObject>

namespace wythoff {

/// What is shown around the game: layers, mode, selection, and the class's own marks.
/// Every view asks tells() before it gives anything away.
class Stage : public QObject {
    Q_OBJECT

public:
    const Staging& staging() const { return m_staging; }
    /// The sieve belongs to Discover mode, and is cleared in the others.
    void setStaging(Staging staging);
    template <typename Change>
    void edit(Change change)
    {
        Staging next = m_staging;
        change(next);
        setStaging(std::move(next));
    }

    bool draws(Layer layer) const { return m_staging.layers.testFlag(layer); }
    /// Whether panels, tooltips and accessible text may tell what the layer tells.
    bool tells(Layer layer) const { return !m_staging.hideAnswers || draws(layer); }
    void setLayer(Layer layer, bool drawn);
    void setAnswersHidden(bool hidden);
    /// Switches on the next layer of answers. False if none is left.
    bool revealNext();
    /// The layers that come back when answers are shown again.
    Layers shownLayers() const { return m_shownLayers; }
    void setShownLayers(Layers layers) { m_shownLayers = layers; }

    void select(const std::optional<Square>& square);
    /// Selects the square and asks the board to show it.
    void goTo(const Square& square);

    /// The squares that the board shows; the board keeps this current.
    const Region& view() const { return m_view; }
    void setView(const Region& view);
    /// The side of the box that the chart shows; no value for its usual one.
    const std::optional<BigInt>& chartSide() const { return m_chartSide; }
    void setChartSide(const std::optional<BigInt>& side) { m_chartSide = side; }
    /// Asks board and chart to show these. No view: fit the game.
    void frame(const std::optional<Region>& view, const std::optional<BigInt>& chartSide);
    /// What a board that is yet to be made should show first.
    const std::optional<Region>& framedView() const { return m_framedView; }

signals:
    void changed();
    /// Answers were hidden or the mode changed, so hints, proofs and remarks must go. Precedes changed().
    void withdrawn();
    void selectionChanged();
    void viewChanged();
    void framed();
    /// The user asked to see the whole game.
    void fitted();
    void squareSought(const wythoff::Square& square);

private:
    Staging m_staging;
    Layers m_shownLayers = usualLayers;
    Region m_view = cornerBox(16);
    std::optional<Region> m_framedView;
    std::optional<BigInt> m_chartSide;
};

} // namespace wythoff
