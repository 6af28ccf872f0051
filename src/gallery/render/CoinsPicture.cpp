#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wythoff::gallery {
namespace {

/// Coins in reading order, in as many lines as make them largest. Of a long row, only the two ends.
class CoinsPicture : public BoardPicture {
public:
    CoinsPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_row(std::get_if<CoinRow>(&scene().board))
    {
        const std::vector<int> coins = shownCoins();
        const int count = std::max(1, static_cast<int>(coins.size()));
        m_purse =
            m_row != nullptr && !look.isThumbnail ? std::min(bounds.height() * 0.18, 70 * look.scale()) : 0;
        const QRectF room = bounds.adjusted(8, 4 + m_purse, -8, -4 - m_purse);
        int perLine = count;
        const auto linesOf = [count](int length) { return (count + length - 1) / length; };
        const auto pitchOf = [&](int length) {
            return std::min(
                {room.width() / length, room.height() / linesOf(length) / lineHeight, 130 * look.scale()});
        };
        // A row is easiest to read unbroken.
        for (const int length : {32, 16, 8, 4}) {
            if (length < count && (length > 4 || look.isThumbnail) && pitchOf(perLine) < 44 * look.scale() &&
                pitchOf(length) > pitchOf(perLine))
                perLine = length;
        }
        m_pitch = pitchOf(perLine);
        const QPointF corner = room.center() - QPointF(perLine, linesOf(perLine) * lineHeight) * m_pitch / 2;
        m_block = {corner, QSizeF(perLine, linesOf(perLine) * lineHeight) * m_pitch};
        for (int index = 0; index < std::ssize(coins); ++index) {
            const int line = index / perLine;
            m_centres[coins[index]] =
                corner + QPointF(index % perLine + 0.5, (line + 0.5) * lineHeight) * m_pitch;
            QPainterPath area;
            area.addEllipse(m_centres[coins[index]], m_pitch / 2, m_pitch / 2);
            if (coins[index] != gap)
                addSpot({coins[index]}, area);
        }
    }

    void paintTrace(QPainter& painter) const override
    {
        if (m_purse > 0)
            paintPurse(painter, scene().played.back().side, 1);
    }

    bool hasMotion() const override { return true; }
    bool canCarry(const Pick& pick) const override { return m_row != nullptr && isOpen(pick.spot); }

private:
    static constexpr double lineHeight = 1.6;
    static constexpr int gap = -1;

    std::vector<int> shownCoins() const
    {
        constexpr int mostShown = 64;
        const int count = spotCount(scene().board);
        const bool isLong = m_row != nullptr && count > mostShown;
        const int first = isLong ? std::max(0, m_row->first - 1) : 0;
        const int end = isLong ? std::min(count, m_row->end + 1) : count;
        std::vector<int> coins;
        for (int coin = first; coin < end; ++coin) {
            if (isLong && end - first > mostShown && coin == first + mostShown / 2) {
                coins.push_back(gap);
                coin = end - mostShown / 2 + 1;
            }
            coins.push_back(coin);
        }
        return coins;
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        QPainterPath shape;
        if (m_centres.contains(pick.spot))
            shape.addEllipse(m_centres.at(pick.spot), m_pitch * 0.47, m_pitch * 0.47);
        return shape;
    }

    void paintTurnedCoin(QPainter& painter, int coin, const QPointF& centre) const
    {
        const double turn = isLastMove(coin) ? 2 * motion().arrived - 1 : 1;
        const bool isHead = std::get<FlipRow>(scene().board).heads[coin] == (turn >= 0);
        if (isLastMove(coin))
            drawDisc(painter, centre, m_pitch, theme().trail);
        painter.save();
        painter.translate(centre);
        painter.scale(std::max(0.05, std::abs(turn)), 1);
        drawDisc(painter, {}, m_pitch * 0.82, isHead ? theme().counter : theme().lightSquare);
        drawRing(painter, {}, m_pitch * 0.82, QPen(theme().counter, m_pitch * 0.035));
        drawFittedText(painter, {}, isHead ? "H" : "T", m_pitch * 0.36, m_pitch * 0.66,
                       isHead ? theme().surface : theme().counter, isHead);
        painter.restore();
        if (!look().isThumbnail)
            drawFittedText(painter, centre + QPointF(0, m_pitch * 0.63), QString::number(coin),
                           std::min(m_pitch * 0.3, look().textSize * 1.1), m_pitch, theme().mutedText);
    }

    /// A coin that is worth more is larger, and of a finer metal.
    void paintValuedCoin(QPainter& painter, int coin, const QPointF& centre, double pitch) const
    {
        const std::int64_t value = m_row->values->at(coin);
        const double worth =
            std::min(1.0, std::log(static_cast<double>(std::max<std::int64_t>(1, value))) / std::log(50));
        const QColor metal = value < 5    ? blend(theme().counter, theme().upperBeam, 0.6)
                             : value < 20 ? theme().mutedText
                                          : theme().counter;
        const double size = pitch * (0.62 + 0.3 * worth);
        drawDisc(painter, centre, size, metal);
        drawRing(painter, centre, size * 0.84, QPen(withAlpha(theme().surface, 0.5), size * 0.025));
        drawFittedText(painter, centre, QString::number(value), pitch * 0.36, size * 0.76, theme().surface,
                       true);
    }

    /// The first side's coins lie below the row, and the second's above it. Of very many, the latest.
    void paintPurse(QPainter& painter, Side side, int mostCoins = CoinRow::mostCoins) const
    {
        std::vector<int> coins;
        for (const BoardScene::Played& played : scene().played) {
            if (played.side == side)
                coins.push_back(played.move.front().spot);
        }
        const QRectF purse(m_block.left(), side == Side::Left ? m_block.bottom() : m_block.top() - m_purse,
                           m_block.width(), m_purse);
        painter.setPen(QPen(theme().side(indexOf(side)), 2 * look().scale(),
                            side == Side::Left ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(purse, m_purse / 2, m_purse / 2);
        const double pitch = std::min(m_purse * 0.92, m_pitch);
        const int first =
            std::max(0, static_cast<int>(coins.size()) - static_cast<int>(purse.width() / pitch - 0.4));
        for (int index = std::max(first, static_cast<int>(coins.size()) - mostCoins);
             index < std::ssize(coins); ++index) {
            const QPointF place(purse.left() + (index - first + 0.7) * pitch, purse.center().y());
            const double away =
                isLastMove(coins[index]) && m_centres.contains(coins[index]) ? 1 - motion().arrived : 0;
            paintValuedCoin(painter, coins[index],
                            away > 0 ? place + (m_centres.at(coins[index]) - place) * away : place,
                            pitch + (m_pitch - pitch) * away);
        }
    }

    void paintBoard(QPainter& painter) const override
    {
        for (const Side side : {Side::Left, Side::Right}) {
            if (m_purse > 0 && !scene().played.empty())
                paintPurse(painter, side);
        }
        for (const auto& [coin, centre] : m_centres) {
            if (coin == gap)
                drawFittedText(painter, centre, QStringLiteral("…"), m_pitch * 0.6, m_pitch, theme().text,
                               true);
            else if (m_row == nullptr)
                paintTurnedCoin(painter, coin, centre);
            else if (coin >= m_row->first && coin < m_row->end)
                paintValuedCoin(painter, coin, centre + offsetOf(coin), m_pitch);
            if (m_row != nullptr && isOpen(coin))
                drawArrowHead(painter, centre + QPointF(0, m_pitch * 0.53), {0, -1}, m_pitch * 0.2,
                              theme().mutedText);
        }
        for (const Overlay::Tint& tint : scene().overlay.tints) {
            if (m_centres.contains(tint.spot)) {
                painter.strokePath(shapeOf({tint.spot}), QPen(tintColour(tint.colour), m_pitch * 0.05));
                drawBadge(painter, m_centres.at(tint.spot) - QPointF(0, m_pitch * 0.56), m_pitch * 0.4, tint);
            }
        }
    }

    /// Null for coins that are turned over.
    const CoinRow* m_row;
    double m_pitch;
    /// The height of the place where a side keeps its coins.
    double m_purse;
    QRectF m_block;
    std::map<int, QPointF> m_centres;
};

} // namespace

std::unique_ptr<BoardPicture> coinsPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<CoinsPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
