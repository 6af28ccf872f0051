#pragma once

#include <QPainter>

namespace wythoff {

/// Many like marks, in pixels. Drawing one takes about the same time however many squares it stands for.
struct Cloud {
    enum class Shape { Disc, Diamond, Frame, Ring };

    void draw(QPainter& painter, const QRectF& pane) const;
    void drawMark(QPainter& painter, const QPointF& centre, double markSize) const;

    QList<QPointF> points = {};
    QList<QPolygonF> trails = {};
    /// The most room that a mark may take where the squares fill whole areas; 0 where they do not.
    double denseSize = 0;
    Shape shape = Shape::Disc;
    double size = 6;
    QColor colour = {};
    /// Around large discs.
    QColor rim = {};
    /// Whether the points are only a sample of what they stand for.
    bool isThinned = false;
};

} // namespace wythoff
