#pragma once

#include "common/paint/Look.h"
#include "queen/game/Movement.h"

#include <QPainter>

namespace wythoff {

/// A small board with the queen at its top right, and a dot for each of her moves.
class MoveDiagram {
public:
    static constexpr int side = 7;
    /// Where the queen stands if her moves are a formula's, which may depend on it.
    static constexpr Cell formulaSquare{6, 9};

    explicit MoveDiagram(const QRectF& rect) : m_rect(rect) {}

    void paint(QPainter& painter, const Movement& movement, const Theme& theme) const;
    /// The square that the move reaches.
    QRectF rectOf(Step move) const;
    std::optional<Step> moveAt(const QPointF& point) const;

private:
    QRectF m_rect;
};

} // namespace wythoff
