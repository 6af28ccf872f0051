#pragma once

#include <QPainterPath>

#include <functional>

class QPainter;

namespace wythoff {

/// One thing that a painter drew, apart from its place and its colours, so that like things can be shared.
struct SvgShape {
    /// As an SVG element with those attributes, drawn at that point.
    QString markup(const QString& attributes, const QPointF& at) const;

    /// "path", "text" or "image"
    QString tag;
    /// Of a path, its route on from its place, in relative steps. Of the others, all that follows the tag.
    QString body;
    QPointF place;
    /// CSS declarations.
    QString style;
    /// Of a text, in degrees clockwise.
    double turn = 0;
};

/// In the order of drawing. Clipping is ignored, as in an SVG file.
QList<SvgShape> svgShapes(const QSizeF& size, const std::function<void(QPainter&)>& paint);
/// For the attribute d, about that origin.
QString svgPath(const QPainterPath& path, const QPointF& origin);
/// The same for a path that is drawn at that point. Several may be joined.
QString svgRoute(const SvgShape& shape, const QPointF& at);
/// To a tenth of a pixel.
double svgRounded(double pixels);

} // namespace wythoff
