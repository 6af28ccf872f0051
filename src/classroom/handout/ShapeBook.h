#pragma once

#include "classroom/handout/PageStep.h"
#include "classroom/handout/Pool.h"

namespace wythoff {

/// All that a page draws, each shape once, with its colours for a light and a dark screen.
class ShapeBook {
public:
    /// For the script: the numbers of the painting's placed shapes.
    QJsonArray placedShapes(const QSizeF& size, const Painting& painting);
    /// The same as SVG, which needs no script.
    QString markup(const QSizeF& size, const Painting& painting);
    /// For what never changes. It has fewer elements, so a browser shows it sooner.
    QString backdrop(const QSizeF& size, const Painting& painting);
    int addSpot(const PageSpot& spot);

    /// What the markup and the placed shapes refer to.
    QString definitions() const { return m_definitions; }
    QString styleSheet() const;
    QJsonObject toJson() const;

private:
    struct Placed {
        int shape;
        QPointF place;
    };

    QList<Placed> record(const QSizeF& size, const Painting& painting);

    /// By element and light style.
    QHash<QString, int> m_shapes;
    QString m_definitions;
    Pool m_styles;
    Pool m_placed;
    Pool m_outlines;
    Pool m_spots;
};

} // namespace wythoff
