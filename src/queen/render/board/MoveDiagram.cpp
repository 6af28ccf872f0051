#include "queen/render/board/MoveDiagram.h"

#include "common/paint/Shapes.h"

namespace wythoff {

QRectF MoveDiagram::rectOf(Step move) const
{
    const double unit = m_rect.width() / side;
    return {m_rect.right() - (move.dx + 1) * unit, m_rect.top() + move.dy * unit, unit, unit};
}

std::optional<Step> MoveDiagram::moveAt(const QPointF& point) const
{
    const double unit = m_rect.width() / side;
    const Step move{qFloor((m_rect.right() - point.x()) / unit), qFloor((point.y() - m_rect.top()) / unit)};
    return std::min(move.dx, move.dy) >= 0 && std::max(move.dx, move.dy) < side ? std::optional(move)
                                                                                : std::nullopt;
}

void MoveDiagram::paint(QPainter& painter, const Movement& movement, const Theme& theme) const
{
    // Far from any missing corner, and on unequal piles, where every move shows.
    const Square queen = movement.formula() != nullptr ? formulaSquare.square() : Square{20'000, 20'100};
    const double unit = m_rect.width() / side;
    for (int dx = 0; dx < side; ++dx) {
        for (int dy = 0; dy < side; ++dy) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(rectOf({dx, dy}), (dx + dy) % 2 == 0 ? theme.darkSquare : theme.lightSquare);
            painter.setRenderHint(QPainter::Antialiasing);
            if (movement.allows(queen, {queen.x - dx, queen.y - dy}))
                drawDisc(painter, rectOf({dx, dy}).center(), unit * 0.36,
                         blend(theme.darkSquare, theme.text, 0.7));
        }
    }
    drawQueen(painter, rectOf({}).center(), unit, theme.text, theme.surface);
}

} // namespace wythoff
