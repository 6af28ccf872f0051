#pragma once

#include "queen/ui/board/PieceItem.h"

namespace wythoff {

/// The items of the board's scene: one for each layer, because an item per square would take seconds a frame,
/// and one for each piece.
class BoardItems : public QObject {
    Q_OBJECT

public:
    /// The layers ask for the frame whenever they are painted.
    BoardItems(QGraphicsScene& scene, std::function<BoardFrame()> frame);

    void placePieces();
    PieceItem& queen(int index) const { return *m_queens.at(index); }
    void landQueens();

private:
    class LayerItem;

    std::function<BoardFrame()> m_frame;
    QGraphicsItem* m_pieces = nullptr;
    QList<PieceItem*> m_queens;
    QList<PieceItem*> m_pawns;
};

} // namespace wythoff
