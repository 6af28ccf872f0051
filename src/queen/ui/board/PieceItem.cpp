#include "queen/ui/board/PieceItem.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>

namespace wythoff {

PieceItem::PieceItem(QGraphicsItem* parent) : QGraphicsObject(parent), m_flight(this, "pos")
{
    m_flight.setDuration(260);
    m_flight.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_flight, &QAbstractAnimation::stateChanged, this, &PieceItem::goHome);
}

void PieceItem::setPiece(const Piece& piece)
{
    prepareGeometryChange();
    m_piece = piece;
    goHome();
}

void PieceItem::goHome()
{
    if (m_dragged || m_flight.state() != QAbstractAnimation::Stopped)
        return;
    setVisible(m_piece.isInSight);
    if (m_piece.isInSight)
        setPos(m_piece.centre);
}

void PieceItem::fly(const QLineF& path)
{
    if (m_dragged)
        return;
    m_flight.setStartValue(path.p1());
    m_flight.setEndValue(path.p2());
    m_flight.start();
    show();
}

QRectF PieceItem::boundingRect() const
{
    return {-0.55 * QPointF(m_piece.size, m_piece.size), 1.1 * QSizeF(m_piece.size, m_piece.size)};
}

// Its whole square, and no more.
QPainterPath PieceItem::shape() const
{
    const double half = m_piece.size * 0.52;
    QPainterPath square;
    square.addRect(-half, -half, 2 * half, 2 * half);
    return square;
}

void PieceItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    m_piece.paint(*painter, {});
}

void PieceItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    const QPointF travel = event->scenePos() - event->buttonDownScenePos(Qt::LeftButton);
    if (!m_dragged && travel.manhattanLength() >= QApplication::startDragDistance()) {
        land();
        m_dragged = true;
        emit lifted();
    }
    if (m_dragged) // Centred on the pointer, so that it covers the square where it would land.
        setPos(event->scenePos());
}

void PieceItem::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    if (m_dragged)
        emit dropped(event->scenePos());
    else
        emit clicked(event->buttonDownScenePos(Qt::LeftButton));
}

bool PieceItem::sceneEvent(QEvent* event)
{
    if (event->type() == QEvent::UngrabMouse && std::exchange(m_dragged, false))
        goHome();
    return QGraphicsObject::sceneEvent(event);
}

} // namespace wythoff
