#pragma once

#include "classroom/handout/PageStep.h"
#include "queen/render/CountersPicture.h"
#include "queen/render/Viewport.h"
#include "queen/scene/Scene.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// A scene's board, its counters or both, as the pupils' page lays them out.
class PageBoard {
public:
    PageBoard(Scene scene, SolverResults results, const Region& view);

    const Scene& scene() const { return m_scene; }
    const Judge& judge() const { return m_judge; }
    const QSizeF& size() const { return m_size; }
    bool hasSquares() const { return !m_boardBounds.isEmpty(); }
    bool hasCounters() const { return !m_counterBounds.isEmpty(); }
    bool canTapSquares() const { return hasSquares() && m_viewport.unit() >= 4; }
    /// Whether the squares or counters are too small to be hit with ease.
    bool needsTyping() const;

    Snapshot snapshotOf(const Position& position, const DisplayState& display) const;
    /// All the layers of the snapshot.
    Painting paintingOf(const Snapshot& snapshot) const;
    /// Only the class's marks.
    Painting marksOf(const Snapshot& snapshot) const;
    /// Only the queens, pawns and counters.
    Painting piecesOf(const Position& position) const;

    PageSpot spotOf(const Square& square) const;
    /// The counter whose tap takes that many from the pile.
    PageSpot spotOf(const Square& piles, int pile, int amount) const;

private:
    Scene m_scene;
    SolverResults m_results;
    Judge m_judge;
    QSizeF m_size;
    QRectF m_boardBounds;
    QRectF m_counterBounds;
    Viewport m_viewport;
};

} // namespace wythoff
