#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"
#include "gallery/render/Pieces.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

class GridPicture : public BoardPicture {
public:
    GridPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_grid(std::get<Grid>(scene().board)), m_shown(m_grid.squares)
    {
        if (const Move& draft = scene().draft; m_grid.pieces == Grid::Pieces::Amazons && draft.size() == 2)
            std::swap(m_shown[draft[0].spot], m_shown[draft[1].spot]);
        const double gutter = look.isThumbnail ? 0 : look.textSize * 1.9;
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

    bool showsMovesByTraces() const override { return !hasMovingPieces(scene().board); }
    void paintTrace(QPainter& painter) const override { paintDomino(painter, scene().played.back()); }

    bool hasMotion() const override { return true; }
    bool canCarry(const Pick& pick) const override
    {
        return hasMovingPieces(scene().board) && m_grid.squares[pick.spot] == m_grid.pieceOf(scene().mover) &&
               scene().draft.size() < 2;
    }

private:
    bool isDark() const { return theme().window.lightness() < theme().text.lightness(); }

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
        for (int spot = 0; spot < m_grid.size(); ++spot)
            paintSquare(painter, spot);
        painter.setPen(QPen(theme().text, 0.7));
        painter.setBrush(Qt::NoBrush);
        for (int spot = 0; spot < m_grid.size() && isOnPaper(); ++spot) // White squares would have no edge.
            painter.drawRect(rectOf(spot));
        if (hasMovingPieces(scene().board)) {
            paintPieces(painter);
        } else {
            for (const BoardScene::Played& played : scene().played)
                paintDomino(painter, played);
        }

        if (look().isThumbnail)
            return;
        const double size = std::min(look().textSize, m_unit * 0.6);
        const double gap = m_unit / 2 + look().textSize;
        for (int column = 0; column < m_grid.columns; ++column)
            drawFittedText(painter, rectOf(column).center() - QPointF(0, gap), Grid::columnName(column), size,
                           m_unit, theme().mutedText);
        for (int row = 0; row < m_grid.rows(); ++row)
            drawFittedText(painter, rectOf(row * m_grid.columns).center() - QPointF(gap, 0),
                           QString::number(row + 1), size, 2 * size, theme().mutedText);
    }

    void paintSquare(QPainter& painter, int spot) const
    {
        const Cell cell = m_grid.cellOf(spot);
        const bool hasChanged =
            scene().earlier && std::get<Grid>(*scene().earlier).squares[spot] != m_grid.squares[spot];
        painter.fillRect(rectOf(spot), isLastMove(spot) || hasChanged      ? theme().trail
                                       : (cell.row + cell.column) % 2 == 0 ? theme().lightSquare
                                                                           : theme().darkSquare);
        const Grid& withoutDominoes = hasMovingPieces(scene().board) ? m_grid : std::get<Grid>(scene().start);
        if (withoutDominoes.squares[spot] == Grid::covered)
            painter.fillRect(inset(rectOf(spot), hasChanged ? 0.14 : 0.04),
                             isDark() ? theme().window.darker(160) : theme().mutedText);
        if (const auto tint = std::find_if(scene().overlay.tints.begin(), scene().overlay.tints.end(),
                                           [spot](const Overlay::Tint& each) { return each.spot == spot; });
            tint != scene().overlay.tints.end())
            painter.fillRect(inset(rectOf(spot), 0.015),
                             blend(theme().surface, tintColour(tint->colour), isDark() ? 0.4 : 0.24));
        // Nearly every free square could begin a domino, so only its second half is pointed out.
        if (!isOpen(spot) || (scene().draft.empty() && !hasMovingPieces(scene().board)))
            return;
        const QColor mark = blend(theme().darkSquare, theme().text, 0.45);
        if (m_shown[spot] == Grid::empty) {
            drawDisc(painter, rectOf(spot).center(), std::min(m_unit * 0.2, 14 * look().scale()), mark);
        } else {
            painter.strokePath(shapeOf({spot}), QPen(mark, std::min(m_unit * 0.04, 2 * look().scale())));
        }
    }

    void paintPiece(QPainter& painter, char piece, const QRectF& square) const
    {
        for (const Side side : {Side::Left, Side::Right}) {
            if (piece == m_grid.pieceOf(side))
                drawPiece(painter, m_grid.pieces, side, inset(square, 0.05), theme());
        }
    }

    /// −1 at the start.
    int landingOfLastMove() const
    {
        for (int spot = 0; spot < m_grid.size() && scene().earlier; ++spot) {
            if (m_grid.squares[spot] == m_grid.pieceOf(scene().played.back().side) &&
                std::get<Grid>(*scene().earlier).squares[spot] != m_grid.squares[spot])
                return spot;
        }
        return -1;
    }

    void paintPieces(QPainter& painter) const
    {
        const int landing = motion().arrived < 1 ? landingOfLastMove() : -1;
        const int moving = motion().carried ? motion().carried->spot : landing;
        for (int spot = 0; spot < m_grid.size(); ++spot) {
            if (spot == landing || spot != moving) // A stone stays until its captor is there.
                paintPiece(painter,
                           spot == landing ? std::get<Grid>(*scene().earlier).squares[spot] : m_shown[spot],
                           rectOf(spot));
        }
        if (moving >= 0) {
            const QPointF way = moving == landing ? rectOf(scene().played.back().move.front().spot).center() -
                                                        rectOf(landing).center()
                                                  : QPointF();
            paintPiece(painter, m_shown[moving],
                       rectOf(moving).translated(offsetOf(moving) + way * (1 - motion().arrived)));
        }
        if (m_grid.pieces != Grid::Pieces::Amazons)
            return;
        if (!scene().played.empty())
            drawCross(
                painter, rectOf(scene().played.back().move.back().spot).center(), m_unit * 0.3,
                QPen(isDark() ? theme().text : theme().surface, m_unit * 0.06, Qt::SolidLine, Qt::RoundCap));
        // Three outlines alone would not tell the step from the shot.
        for (int step = 0; step + 1 < std::ssize(scene().hint); ++step) {
            const QLineF line(rectOf(scene().hint[step].spot).center(),
                              rectOf(scene().hint[step + 1].spot).center());
            const QPointF aside = QPointF(-line.dy(), line.dx()) * 0.12 * m_unit / line.length();
            const double margin = 0.22 * m_unit / line.length();
            drawArrow(painter, {line.pointAt(margin) + aside, line.pointAt(1 - margin) + aside},
                      m_unit * (step == 0 ? 0.06 : 0.03), step == 0 ? theme().accent : theme().warning);
        }
    }

    /// A value stands over its stretch of squares, and clear of the pieces.
    void paintLabel(QPainter& painter, const Overlay::Tint& tint) const
    {
        const QRectF stretch = rectOf(tint.spot) | rectOf(tint.spot + std::max(0, tint.span - 1));
        const bool isRaised = hasMovingPieces(scene().board);
        const double size = std::min(isRaised ? std::max(m_unit * 0.3, look().textSize * 1.3) : m_unit * 0.6,
                                     40 * look().scale());
        drawBadge(painter,
                  {stretch.center().x(), isRaised ? stretch.top() + size * 0.4 : stretch.center().y()}, size,
                  tint, tint.span > 0 ? (stretch.width() + m_unit * 0.2) / size : 2.4);
    }

    /// The first side's has one pip on each half, and the second's a ring.
    void paintDomino(QPainter& painter, const BoardScene::Played& played) const
    {
        const double away = &played == &scene().played.back() ? 1 - motion().arrived : 0;
        const QPointF way(0, away * m_unit * (played.side == Side::Left ? 0.6 : -0.6));
        const QRectF first = rectOf(played.move.front().spot).translated(way);
        const QRectF second = rectOf(played.move.back().spot).translated(way);
        painter.setOpacity(1 - away);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().side(indexOf(played.side)));
        painter.drawRoundedRect(inset(first | second, 0.09), m_unit * 0.16, m_unit * 0.16);
        for (const QRectF& half : {first, second}) {
            if (played.side == Side::Left)
                drawDisc(painter, half.center(), m_unit * 0.2, theme().surface);
            else
                drawRing(painter, half.center(), m_unit * 0.24, QPen(theme().surface, m_unit * 0.05));
        }
        painter.setOpacity(1);
    }

    void paintLabels(QPainter& painter) const override
    {
        for (const Overlay::Tint& tint : scene().overlay.tints)
            paintLabel(painter, tint);
        if (const std::optional<Cell>& centre = scene().overlay.centre) {
            const QPointF point = m_corner + QPointF(centre->column + 1, centre->row + 1) * m_unit / 2;
            const double size = std::min(m_unit * 0.26, 18 * look().scale());
            drawCross(painter, point, size, QPen(theme().surface, size * 0.5, Qt::SolidLine, Qt::RoundCap));
            drawCross(painter, point, size, QPen(theme().text, size * 0.22, Qt::SolidLine, Qt::RoundCap));
        }
    }

    const Grid& m_grid;
    /// With an amazon where she has gone, while her arrow is aimed.
    std::string m_shown;
    double m_unit;
    QPointF m_corner;
};

} // namespace

std::unique_ptr<BoardPicture> gridPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<GridPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
