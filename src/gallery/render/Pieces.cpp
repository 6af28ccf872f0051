#include "gallery/render/Pieces.h"

#include "common/paint/Shapes.h"

#include <QPainterPath>

namespace wythoff::gallery {
namespace {

/// Sitting, and facing right, in the square of side 1 around the origin.
QPainterPath animalShape()
{
    QPainterPath body({-0.34, 0.30});
    body.cubicTo(-0.46, 0.16, -0.32, -0.12, 0.06, -0.19);
    body.cubicTo(0.07, -0.35, 0.27, -0.35, 0.28, -0.20);
    body.cubicTo(0.36, -0.17, 0.42, -0.12, 0.41, -0.07);
    body.cubicTo(0.38, 0.02, 0.26, 0.04, 0.21, 0.12);
    body.lineTo(0.22, 0.24);
    body.cubicTo(0.30, 0.24, 0.34, 0.27, 0.33, 0.30);
    body.lineTo(0.13, 0.30);
    body.lineTo(0.09, 0.18);
    body.lineTo(-0.05, 0.23);
    body.cubicTo(0.02, 0.24, 0.05, 0.27, 0.04, 0.30);
    body.closeSubpath();
    return body;
}

void drawAnimal(QPainter& painter, Side side, const QRectF& square, const QColor& colour, const QColor& fill,
                const QColor& detail)
{
    static const QPainterPath body = animalShape();
    QPainterPath lines({-0.24, 0.08});
    lines.cubicTo(-0.12, -0.03, 0.02, 0.08, -0.14, 0.22);
    lines.moveTo(0.36, -0.07);
    lines.quadTo(0.27, -0.03, 0.17, -0.07);
    painter.save();
    painter.translate(square.center());
    painter.scale(side == Side::Left ? square.width() : -square.width(), square.height());
    painter.setPen(QPen(colour, 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPath(body);
    painter.strokePath(lines, QPen(detail, 0.025, Qt::SolidLine, Qt::RoundCap));
    drawDisc(painter, {0.18, -0.22}, 0.08, detail);
    painter.restore();
}

} // namespace

void drawPiece(QPainter& painter, Grid::Pieces kind, Side side, const QRectF& square, const Theme& theme)
{
    const QColor colour = theme.side(indexOf(side));
    const QColor fill = side == Side::Left ? colour : theme.surface;
    const QColor detail = side == Side::Left ? theme.surface : colour;
    if (kind == Grid::Pieces::Amazons) {
        drawQueen(painter, square.center(), square.width() * 0.92, fill, detail);
    } else if (kind == Grid::Pieces::Animals) {
        drawAnimal(painter, side, square, colour, fill, detail);
    } else {
        drawDisc(painter, square.center(), square.width() * 0.74, colour);
        drawDisc(painter, square.center(), square.width() * 0.58, fill);
    }
}

} // namespace wythoff::gallery
