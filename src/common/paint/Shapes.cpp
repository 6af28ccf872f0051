#include "common/paint/Shapes.h"

#include "common/math/Progress.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <array>
#include <cmath>
#include <numbers>

namespace wythoff {
namespace {

// The pieces stand in a square from −50 to 50.

QPainterPath queenShape()
{
    const QList<QPointF> tips{{-35, -20}, {-19, -30}, {0, -34}, {19, -30}, {35, -20}};
    const QList<QPointF> valleys{{-19, 4}, {-7, 0}, {7, 0}, {19, 4}};
    QPainterPath crown(QPointF(-23, 20));
    for (qsizetype i = 0; i < tips.size(); ++i) {
        crown.lineTo(tips[i]);
        if (i < valleys.size())
            crown.lineTo(valleys[i]);
    }
    crown.lineTo(23, 20);
    crown.quadTo(0, 15, -23, 20);
    crown.setFillRule(Qt::WindingFill);
    for (const QPointF& tip : tips)
        crown.addEllipse(tip, 5.5, 5.5);
    crown.addRoundedRect(-23, 22.5, 46, 6, 3, 3);
    crown.addRoundedRect(-29, 31.5, 58, 8.5, 4, 4);
    return crown;
}

QPainterPath pawnShape()
{
    QPainterPath pawn(QPointF(-11, -8));
    pawn.lineTo(11, -8);
    pawn.quadTo(11, 17, 26, 29);
    pawn.lineTo(-26, 29);
    pawn.quadTo(-11, 17, -11, -8);
    pawn.setFillRule(Qt::WindingFill);
    pawn.addEllipse(QPointF(0, -26), 17, 17);
    pawn.addRoundedRect(-22, -11, 44, 9, 4, 4);
    pawn.addRoundedRect(-34, 29, 68, 13, 5, 5);
    return pawn;
}

void drawPiece(QPainter& painter, const QPainterPath& shape, const QPointF& centre, double size,
               const QColor& fill, const QColor& outline)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size / 100, size / 100);
    painter.strokePath(shape, QPen(outline, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, fill);
    painter.restore();
}

} // namespace

void drawQueen(QPainter& painter, const QPointF& centre, double size, const QColor& fill,
               const QColor& outline)
{
    static const QPainterPath shape = queenShape();
    drawPiece(painter, shape, centre, size, fill, outline);
}

void drawPawn(QPainter& painter, const QPointF& centre, double size, const QColor& fill,
              const QColor& outline)
{
    static const QPainterPath shape = pawnShape();
    drawPiece(painter, shape, centre, size, fill, outline);
}

void drawStar(QPainter& painter, const QPointF& centre, double size, const QColor& fill)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << centre + QPointF(std::sin(angle), -std::cos(angle)) * size * (corner % 2 == 0 ? 0.5 : 0.21);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(star);
}

void drawCross(QPainter& painter, const QPointF& centre, double size, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(centre - QPointF(size, size) / 2, centre + QPointF(size, size) / 2);
    painter.drawLine(centre - QPointF(size, -size) / 2, centre + QPointF(size, -size) / 2);
}

void drawRing(QPainter& painter, const QPointF& centre, double size, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, size / 2, size / 2);
}

void drawDisc(QPainter& painter, const QPointF& centre, double size, const QColor& fill)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, size / 2, size / 2);
}

void drawArrowHead(QPainter& painter, const QPointF& tip, const QPointF& direction, double size,
                   const QColor& fill)
{
    const QPointF along = direction / std::hypot(direction.x(), direction.y()) * size;
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF{tip, tip - along + across, tip - along - across});
}

void drawArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour)
{
    if (line.length() < 1)
        return;
    const double head = std::min(width * 3.6, line.length());
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line.p1(), line.pointAt(1 - head / line.length()));
    drawArrowHead(painter, line.p2(), line.p2() - line.p1(), head, colour);
}

void drawHatching(QPainter& painter, const QRectF& rect, const Look& look)
{
    if (rect.isEmpty())
        return;
    const QColor colour = blend(look.theme.lightSquare, look.theme.mutedText, 0.5);
    const int spacing = qRound(14 * look.scale());
    if (!isVector(painter)) { // A tile is several times as fast as the lines.
        const double ratio = painter.deviceTransform().m22();
        const int period = qRound(spacing * ratio);
        QImage tile(period * 16, period, QImage::Format_ARGB32_Premultiplied);
        tile.fill(Qt::transparent);
        for (int x = 0; x < tile.width(); ++x)
            tile.setPixel(x, period - 1 - x % period, colour.rgb());
        tile.setDevicePixelRatio(ratio);
        painter.fillRect(rect.toRect(), tile);
        return;
    }
    painter.setPen(QPen(colour, 1));
    for (int line = qFloor((rect.left() + rect.top()) / spacing);
         line * spacing < rect.right() + rect.bottom(); ++line) {
        const QLineF whole(line * spacing - rect.bottom(), rect.bottom(), line * spacing - rect.top(),
                           rect.top());
        if (const std::optional<QLineF> part = clipped(whole, rect))
            painter.drawLine(*part);
    }
}

void drawSecondHatching(QPainter& painter, const QRectF& rect, const Look& look)
{
    Look second = look;
    second.theme.mutedText = look.theme.second;
    painter.save();
    painter.setTransform(QTransform(-1, 0, 0, 1, 0, 0), true);
    drawHatching(painter, QRectF(-rect.right(), rect.top(), rect.width(), rect.height()), second);
    painter.restore();
}

QSizeF pillSize(const QString& text, const Look& look)
{
    const QFontMetricsF metrics(look.font(0.95, true));
    return {metrics.horizontalAdvance(text) + 18 * look.scale(), metrics.height() + 7 * look.scale()};
}

void drawPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
              const Look& look)
{
    painter.setPen(QPen(colour, look.scale()));
    painter.setBrush(look.theme.surface);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setFont(look.font(0.95, true));
    drawCentredText(painter, rect.center(), text);
}

void drawCentredText(QPainter& painter, const QPointF& centre, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), text);
}

bool isVector(const QPainter& painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

// Liang and Barsky's method.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect)
{
    const std::array toward{-line.dx(), line.dx(), -line.dy(), line.dy()};
    const std::array room{line.x1() - rect.left(), rect.right() - line.x1(), line.y1() - rect.top(),
                          rect.bottom() - line.y1()};
    double enter = 0;
    double leave = 1;
    for (std::size_t edge = 0; edge < toward.size(); ++edge) {
        if (toward[edge] < 0)
            enter = std::max(enter, room[edge] / toward[edge]);
        else if (toward[edge] > 0)
            leave = std::min(leave, room[edge] / toward[edge]);
        else if (room[edge] < 0)
            return std::nullopt;
    }
    return enter < leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave))) : std::nullopt;
}

QImage makeImage(const QSize& size, QImage::Format format)
{
    QImage image(size, format);
    if (image.isNull() && !size.isEmpty())
        throw OutOfMemory(4.0 * size.width() * size.height());
    return image;
}

} // namespace wythoff
