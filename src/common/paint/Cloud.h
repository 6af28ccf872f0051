#pragma once

#include "queen/render/Viewport.h"
#include "queen/solver/Solution.h"

#include <QPainter>

namespace wythoff {

/// Many like marks, in pixels. Drawing one takes about the same time however many squares it stands for.
struct Cloud {
    enum class Shape { Disc, Diamond, Frame };

    /// The solution's cold squares in the viewport.
    static Cloud of(const Solution& solution, const Viewport& viewport);
    static Cloud of(const std::vector<Cell>& cells, const Viewport& viewport);
    static Cloud of(const std::vector<Square>& squares, const Viewport& viewport);

    void draw(QPainter& painter, const QRectF& pane) const;

    QList<QPointF> points = {};
    QList<QPolygonF> trails = {};
    /// The most room that a mark may take where the squares fill whole areas; 0 where they do not.
    double denseSize = 0;
    Shape shape = Shape::Disc;
    double size = 6;
    QColor colour = {};
    /// Around large discs.
    QColor rim = {};
};

} // namespace wythoff
