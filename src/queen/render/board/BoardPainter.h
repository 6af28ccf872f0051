#pragma once

#include "common/paint/LabelledLine.h"
#include "common/paint/Look.h"
#include "queen/render/Viewport.h"
#include "queen/scene/Snapshot.h"

#include <QPainter>

#include <span>

namespace wythoff {

/// What only the live board shows.
struct BoardPointer {
    std::optional<Square> hovered = {};
    std::optional<Square> cursor = {};
    /// A queen to draw off her square, and where.
    int liftedQueen = -1;
    QPointF liftedAt = {};
    std::optional<Drawing> sketch = {};
};

struct BoardFrame {
    const Snapshot& snapshot;
    const Viewport& viewport;
    const Look& look;
    /// The pane with its margins.
    QRectF bounds;
    BoardPointer pointer = {};
    bool labelsBeams = true;
    /// In a figure, which cannot be panned, the key of the Grundy values stands below the bounds.
    bool hasKeyBelow = false;
};

using BoardLayerPainter = void (*)(QPainter&, const BoardFrame&);

/// Back to front. The screen gives each its own graphics item; exports call them in turn.
std::span<const BoardLayerPainter> boardLayers();
void paintBoardLayer(QPainter& painter, BoardLayerPainter layer, const BoardFrame& frame);
void paintBoard(QPainter& painter, const BoardFrame& frame);

/// What is left of the bounds beside the coordinates.
QRectF boardPane(const QRectF& bounds, const Look& look);

// The layers, each in the file of its subject.
void paintSquares(QPainter& painter, const BoardFrame& frame);
void paintUnknown(QPainter& painter, const BoardFrame& frame);
void paintMargins(QPainter& painter, const BoardFrame& frame);
void paintGrundyMap(QPainter& painter, const BoardFrame& frame);
void paintGrundyNumbers(QPainter& painter, const BoardFrame& frame);
void paintGrundyKey(QPainter& painter, const BoardFrame& frame);
void paintBeams(QPainter& painter, const BoardFrame& frame);
void paintColdSquares(QPainter& painter, const BoardFrame& frame);
void paintBeamLabels(QPainter& painter, const BoardFrame& frame);
void paintLastMove(QPainter& painter, const BoardFrame& frame);
void paintTargets(QPainter& painter, const BoardFrame& frame);
void paintWinningMoves(QPainter& painter, const BoardFrame& frame);
/// Over the winning moves. The screen has an item for each piece in its place.
void paintPieces(QPainter& painter, const BoardFrame& frame);
void paintPointer(QPainter& painter, const BoardFrame& frame);
void paintSieve(QPainter& painter, const BoardFrame& frame);
void paintMarks(QPainter& painter, const BoardFrame& frame);
void paintDrawings(QPainter& painter, const BoardFrame& frame);

std::vector<LabelledLine> boardBeams(const BoardFrame& frame);
/// Where the colour bar of the Grundy layer stands; empty if there is none.
QRectF grundyKeyRect(const BoardFrame& frame);
/// Whether the Grundy layer is close enough to write its values.
bool showsGrundyNumbers(const BoardFrame& frame);

} // namespace wythoff
