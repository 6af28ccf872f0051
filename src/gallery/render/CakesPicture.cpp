#include "gallery/render/BoardPicture.h"

#include <algorithm>
#include <numeric>

namespace wythoff::gallery {
namespace {

class CakesPicture : public BoardPicture {
public:
    CakesPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_cakes(std::get<Cakes>(scene().board))
    {
        const Cell extent = std::get<Cakes>(scene().start).extent();
        const QRectF room = bounds.adjusted(6, 6, -6, -6);
        m_unit = std::max(
            0.01, std::min({room.width() / extent.column, room.height() / extent.row, 150 * look.scale()}));
        m_corner = room.center() - QPointF(extent.column, extent.row) * m_unit / 2;
        // In play only the mover's lines can be clicked, so they share the whole cake between them.
        const bool isInPlay = !scene().openSpots.empty();
        std::vector<bool> hasLines(m_cakes.cakeCount());
        for (int spot = m_cakes.cakeCount(); spot < m_cakes.count() && m_unit >= 0.5; ++spot) {
            if (isInPlay && !isOpen(spot))
                continue;
            hasLines[m_cakes.cutAt(spot)->cake] = true;
            const double reach = m_unit * (isInPlay ? 0.5 : 0.25);
            for (const QLineF& line : linesOf(spot)) {
                const QPointF aside = line.dx() == 0 ? QPointF(reach, 0) : QPointF(0, reach);
                addRectangle(spot, {line.p1() - aside, line.p2() + aside});
            }
        }
        for (int cake = 0; cake < m_cakes.cakeCount(); ++cake) {
            if (!hasLines[cake] && !isInPlay)
                addRectangle(cake, rectOf(m_cakes.cakes()[cake]));
        }
    }

private:
    void addRectangle(int spot, const QRectF& rect)
    {
        QPainterPath area;
        area.addRect(rect);
        addSpot({spot}, area);
    }

    QRectF rectOf(const Cake& cake) const
    {
        const QRectF whole(m_corner + QPointF(cake.place.column, cake.place.row) * m_unit,
                           QSizeF(cake.columns, cake.rows) * m_unit);
        return whole - QMarginsF(1, 1, 1, 1) * std::min(m_unit * 0.09, 6 * look().scale());
    }

    QPainterPath outlineOf(const Cake& cake) const
    {
        QPainterPath shape;
        shape.addRoundedRect(rectOf(cake), m_unit * 0.12, m_unit * 0.12);
        return shape;
    }

    /// Those that no cut into fewer pieces goes along.
    std::vector<QLineF> linesOf(int spot) const
    {
        const Cakes::Cut cut = m_cakes.cutAt(spot).value();
        const Cake& cake = m_cakes.cakes()[cut.cake];
        const QRectF rect = rectOf(cake);
        std::vector<QLineF> lines;
        for (int before = 1; before < cut.pieces; ++before) {
            if (std::gcd(before, cut.pieces) > 1)
                continue;
            const QPointF at = m_corner + (QPointF(cake.place.column, cake.place.row) +
                                           QPointF(cake.columns, cake.rows) * before / cut.pieces) *
                                              m_unit;
            lines.push_back(cut.side == Side::Left ? QLineF(at.x(), rect.top(), at.x(), rect.bottom())
                                                   : QLineF(rect.left(), at.y(), rect.right(), at.y()));
        }
        return lines;
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        const std::optional<Cakes::Cut> cut = m_cakes.cutAt(pick.spot);
        if (!cut)
            return outlineOf(m_cakes.cakes()[pick.spot]);
        QPainterPath shape;
        for (const Cake& piece : m_cakes.cakes()[cut->cake].pieces(cut->side, cut->pieces))
            shape.addPath(outlineOf(piece));
        return shape;
    }

    void paintBoard(QPainter& painter) const override
    {
        Cakes::Cut last{};
        if (scene().earlier)
            last = std::get<Cakes>(*scene().earlier).cutAt(scene().played.back().move[0].spot).value();
        const double thin = std::min(1.2 * look().scale(), m_unit * 0.1);
        for (int index = 0; index < m_cakes.cakeCount(); ++index) {
            const Cake& cake = m_cakes.cakes()[index];
            const bool isFresh = index >= last.cake && index < last.cake + last.pieces;
            painter.setPen(isFresh ? QPen(theme().side(indexOf(last.side)), 2.5 * thin)
                                   : QPen(theme().counter, thin));
            painter.setBrush(
                blend(theme().surface, theme().counter, cake.rows * cake.columns > 1 ? 0.3 : 0.08));
            painter.drawPath(outlineOf(cake));
        }
        for (int spot = m_cakes.cakeCount(); spot < m_cakes.count() && m_unit >= 2; ++spot) {
            painter.setPen(
                isOpen(spot)
                    ? QPen(theme().side(indexOf(scene().mover)), 1.8 * thin, Qt::DashLine, Qt::FlatCap)
                    : QPen(blend(theme().surface, theme().counter, 0.7), thin, Qt::SolidLine, Qt::FlatCap));
            for (const QLineF& line : linesOf(spot))
                painter.drawLine(line);
        }
        for (const Cake& cake : m_cakes.cakes()) {
            if (cake.rows * cake.columns > 1 && m_unit > 2 * look().textSize)
                drawFittedText(painter, rectOf(cake).topLeft() + QPointF(m_unit * 0.45, look().textSize),
                               cake.text().replace(u'x', u'×'), look().textSize, m_unit * 0.75, theme().text);
        }
    }

    void paintLabels(QPainter& painter) const override
    {
        for (const Overlay::Tint& tint : scene().overlay.tints) {
            const QRectF rect = rectOf(m_cakes.cakes()[tint.spot]);
            // Among few cakes, a label may be wider than its own.
            const double least = m_cakes.cakeCount() <= 6 ? 1.6 * look().textSize : 0;
            const double size =
                std::max(least, std::min({rect.width() * 0.7, rect.height() * 0.6, 36 * look().scale()}));
            if (tint.label.isEmpty())
                painter.fillPath(shapeOf({tint.spot}), withAlpha(tintColour(tint.colour), 0.3));
            drawBadge(painter, rect.center(), size, tint, std::max(rect.width(), 2 * least) / size);
        }
    }

    const Cakes& m_cakes;
    double m_unit;
    QPointF m_corner;
};

} // namespace

std::unique_ptr<BoardPicture> cakesPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<CakesPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
