#pragma once

#include <QPainterPath>

#include <functional>

class QPainter;

namespace wythoff {

/// One thing that a painter drew, apart from its place and its colours, so that like things can be shared.
struct SvgShape {
    /// An SVG element from its name on, without the opening bracket. It is drawn about the origin.
    QString element;
    QPointF place;
    /// CSS declarations.
    QString style;
};

/// In the order of drawing. Clipping is ignored, as in an SVG file.
QList<SvgShape> svgShapes(const QSizeF& size, const std::function<void(QPainter&)>& paint);
/// For the attribute d.
QString svgPath(const QPainterPath& path, const QPointF& origin);
/// To a tenth of a pixel.
double svgRounded(double pixels);

} // namespace wythoff
