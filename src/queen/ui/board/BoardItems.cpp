#include "queen/ui/board/BoardItems.h"

#include <QGraphicsScene>

namespace wythoff {

class BoardItems::LayerItem : public QGraphicsItem {
public:
    LayerItem(const BoardItems& items, BoardLayerPainter layer) : m_items(items), m_layer(layer) {}

    QRectF boundingRect() const override { return {0, 0, 32'768, 32'768}; }
    QPainterPath shape() const override { return {}; } // Only pieces can be hit.
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        paintBoardLayer(*painter, m_layer, m_items.m_frame());
    }

private:
    const BoardItems& m_items;
    BoardLayerPainter m_layer;
};

BoardItems::BoardItems(QGraphicsScene& scene, std::function<BoardFrame()> frame)
    : QObject(&scene), m_frame(std::move(frame))
{
    for (const BoardLayerPainter layer : boardLayers()) {
        auto* item = new LayerItem(*this, layer == paintPieces ? paintWinningMoves : layer);
        scene.addItem(item);
        if (layer == paintPieces)
            m_pieces = item;
    }
    while (m_queens.size() < mostQueens)
        m_queens.emplace_back(new PieceItem(m_pieces))->setFlag(QGraphicsItem::ItemIsMovable);
}

void BoardItems::placePieces()
{
    const BoardFrame frame = m_frame();
    const std::vector<Piece> queens = queensOn(frame);
    for (int index = 0; index < mostQueens; ++index) {
        const Piece piece = index < std::ssize(queens) ? queens[index] : Piece{.isInSight = false};
        m_queens[index]->setPiece(piece);
        m_queens[index]->setZValue(piece.isActive ? 2
                                                  : 1); // Where queens share a square, a drag takes this one.
    }

    const std::vector<Piece> pawns = pawnsOn(frame);
    while (m_pawns.size() > std::ssize(pawns))
        delete m_pawns.takeLast();
    while (m_pawns.size() < std::ssize(pawns))
        m_pawns << new PieceItem(m_pieces);
    for (int index = 0; index < m_pawns.size(); ++index)
        m_pawns[index]->setPiece(pawns[index]);
}

void BoardItems::landQueens()
{
    for (PieceItem* queen : m_queens)
        queen->land();
}

} // namespace wythoff
