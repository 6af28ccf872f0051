#pragma once

#include "common/paint/Look.h"

#include <QPainter>
#include <optional>

namespace wythoff {

// The program's own pieces and marks. `size` is the side of the square that each would fill.

void drawQueen(QPainter& painter, const QPointF& centre, double size, const QColor& fill,
               const QColor& outline);
void drawPawn(QPainter& painter, const QPointF& centre, double size, const QColor& fill,
              const QColor& outline);
void drawStar(QPainter& painter, const QPointF& centre, double size, const QColor& fill);
void drawCross(QPainter& painter, const QPointF& centre, double size, const QPen& pen);
void drawRing(QPainter& painter, const QPointF& centre, double size, const QPen& pen);
void drawDisc(QPainter& painter, const QPointF& centre, double size, const QColor& fill);
void drawArrowHead(QPainter& painter, const QPointF& tip, const QPointF& direction, double size,
                   const QColor& fill);
void drawArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour);
/// Diagonal lines: the mark of what is not known.
void drawHatching(QPainter& painter, const QRectF& rect, const Look& look);
/// The other way, and in the second colour: where only the marks of that colour are not known.
void drawSecondHatching(QPainter& painter, const QRectF& rect, const Look& look);

QSizeF pillSize(const QString& text, const Look& look);
void drawPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
              const Look& look);
/// One line, centred on the point.
void drawCentredText(QPainter& painter, const QPointF& centre, const QString& text);

/// Throws OutOfMemory, where QImage would be null.
QImage makeImage(const QSize& size, QImage::Format format);
/// Whether the painter writes SVG, PDF or to a printer, where shapes must not become pixels.
bool isVector(const QPainter& painter);

/// Long dashed lines turn solid, and SVG ignores clipping, so lines are cut before they are drawn.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect);

} // namespace wythoff
