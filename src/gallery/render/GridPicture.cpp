#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

class GridPicture : public BoardPicture {
public:
    GridPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_grid(std::get<Grid>(scene().board))
    {
        const double gutter = look.textSize * 1.9;
        const QRectF room = bounds.adjusted(gutter, gutter, -gutter / 3, -gutter / 3);
        m_unit = std::max(1.0, std::floor(std::min({room.width() / m_grid.columns,
                                                    room.height() / m_grid.rows(), 170 * look.scale()})));
        m_corner = (room.center() - QPointF(m_grid.columns, m_grid.rows()) * m_unit / 2).toPoint();
        for (int spot = 0; spot < m_grid.size(); ++spot) {
            QPainterPath area;
            area.addRect(rectOf(spot));
            addSpot({spot}, area);
        }
    }

private:
    QRectF rectOf(int spot) const
    {
        const Cell cell = m_grid.cellOf(spot);
        return {m_corner + QPointF(cell.column, cell.row) * m_unit, QSizeF(m_unit, m_unit)};
    }

    QRectF inset(const QRectF& rect, double share) const
    {
        return rect - QMarginsF(1, 1, 1, 1) * m_unit * share;
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        QPainterPath shape;
        shape.addRoundedRect(inset(rectOf(pick.spot), 0.08), m_unit * 0.14, m_unit * 0.14);
        return shape;
    }

    void paintBoard(QPainter& painter) const override
    {
        const Grid& start = std::get<Grid>(scene().start);
        for (int spot = 0; spot < m_grid.size(); ++spot) {
            const Cell cell = m_grid.cellOf(spot);
            painter.fillRect(rectOf(spot), isLastMove(spot)                    ? theme().trail
                                           : (cell.row + cell.column) % 2 == 0 ? theme().lightSquare
                                                                               : theme().darkSquare);
            if (start.squares[spot] == Grid::covered)
                painter.fillRect(inset(rectOf(spot), 0.04), theme().mutedText);
            if (isOpen(spot) && scene().overlay.tints.empty())
                drawDisc(painter, rectOf(spot).center(), std::min(m_unit * 0.2, 14 * look().scale()),
                         blend(theme().darkSquare, theme().text, 0.45));
        }
        for (const BoardScene::Played& played : scene().played)
            paintDomino(painter, played);
        paintOverlay(painter);
        const double size = std::min(look().textSize, m_unit * 0.6);
        const double gap = m_unit / 2 + look().textSize;
        for (int column = 0; column < m_grid.columns; ++column)
            drawFittedText(painter, rectOf(column).center() - QPointF(0, gap), Grid::columnName(column), size,
                           m_unit, theme().mutedText);
        for (int row = 0; row < m_grid.rows(); ++row)
            drawFittedText(painter, rectOf(row * m_grid.columns).center() - QPointF(gap, 0),
                           QString::number(row + 1), size, 2 * size, theme().mutedText);
    }

    /// The first side's has one pip on each half, and the second's a ring.
    void paintDomino(QPainter& painter, const BoardScene::Played& played) const
    {
        const QRectF first = rectOf(played.move.front().spot);
        const QRectF second = rectOf(played.move.back().spot);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().side(indexOf(played.side)));
        painter.drawRoundedRect(inset(first | second, 0.09), m_unit * 0.16, m_unit * 0.16);
        for (const QRectF& half : {first, second}) {
            if (played.side == Side::Left)
                drawDisc(painter, half.center(), m_unit * 0.2, theme().surface);
            else
                drawRing(painter, half.center(), m_unit * 0.24, QPen(theme().surface, m_unit * 0.05));
        }
    }

    void paintOverlay(QPainter& painter) const
    {
        for (const Overlay::Tint& tint : scene().overlay.tints) {
            painter.fillRect(rectOf(tint.spot), withAlpha(tintColour(tint.colour), 0.33));
            drawBadge(painter, rectOf(tint.spot).center(), std::min(m_unit * 0.6, 40 * look().scale()), tint);
        }
        if (const std::optional<Cell>& centre = scene().overlay.centre) {
            const QPointF point = m_corner + QPointF(centre->column + 1, centre->row + 1) * m_unit / 2;
            const double size = std::min(m_unit * 0.26, 18 * look().scale());
            drawCross(painter, point, size, QPen(theme().surface, size * 0.5, Qt::SolidLine, Qt::RoundCap));
            drawCross(painter, point, size, QPen(theme().text, size * 0.22, Qt::SolidLine, Qt::RoundCap));
        }
    }

    const Grid& m_grid;
    double m_unit;
    QPointF m_corner;
};

} // namespace

std::unique_ptr<BoardPicture> gridPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<GridPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
