#pragma once

#include "queen/render/board/Pieces.h"

#include <QGraphicsObject>
#include <QPropertyAnimation>

namespace wythoff {

/// A queen or a pawn in the board's scene. The Viewport says where it belongs; a drag or a flight takes it
/// elsewhere for a moment. With ItemIsMovable it can be dragged.
class PieceItem : public QGraphicsObject {
    Q_OBJECT

public:
    explicit PieceItem(QGraphicsItem* parent);

    void setPiece(const Piece& piece);
    /// Ends where it belongs. A piece that is being dragged does not fly.
    void fly(const QLineF& path);
    void land() { m_flight.stop(); }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    /// The press became a drag.
    void lifted();
    void dropped(const QPointF& point);
    /// It was pressed there, and released without a drag.
    void clicked(const QPointF& point);

protected:
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    bool sceneEvent(QEvent* event) override;

private:
    void goHome();

    Piece m_piece;
    bool m_dragged = false;
    QPropertyAnimation m_flight;
};

} // namespace wythoff
