#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"

#include <algorithm>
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
        const QRectF room = bounds.adjusted(8, 4, -8, -4);
        int perLine = count;
        const auto linesOf = [count](int length) { return (count + length - 1) / length; };
        const auto pitchOf = [&](int length) {
            return std::min(
                {room.width() / length, room.height() / linesOf(length) / lineHeight, 130 * look.scale()});
        };
        // A row is easiest to read unbroken.
        for (const int length : {32, 16, 8}) {
            if (length < count && pitchOf(perLine) < 44 * look.scale() && pitchOf(length) > pitchOf(perLine))
                perLine = length;
        }
        m_pitch = pitchOf(perLine);
        const QPointF corner = room.center() - QPointF(perLine, linesOf(perLine) * lineHeight) * m_pitch / 2;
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

    void paintFace(QPainter& painter, const QPointF& centre, const QString& text, const QColor& fill,
                   bool isSolid) const
    {
        drawDisc(painter, centre, m_pitch * 0.82, isSolid ? fill : theme().lightSquare);
        drawRing(painter, centre, m_pitch * 0.82, QPen(fill, m_pitch * 0.035));
        drawFittedText(painter, centre, text, m_pitch * 0.36, m_pitch * 0.66,
                       isSolid ? theme().surface : fill, isSolid);
    }

    void paintCoin(QPainter& painter, int coin, const QPointF& centre, std::optional<Side> owner) const
    {
        const QPointF below = centre + QPointF(0, m_pitch * 0.63);
        if (isLastMove(coin))
            drawDisc(painter, centre, m_pitch, theme().trail);
        if (m_row == nullptr) {
            const bool isHead = std::get<FlipRow>(scene().board).heads[coin];
            paintFace(painter, centre, isHead ? "H" : "T", theme().counter, isHead);
            drawFittedText(painter, below, QString::number(coin),
                           std::min(m_pitch * 0.3, look().textSize * 1.1), m_pitch, theme().mutedText);
            return;
        }
        paintFace(painter, centre, QString::number(m_row->values->at(coin)),
                  owner ? theme().side(indexOf(*owner)) : theme().counter, !owner);
        if (isOpen(coin))
            drawArrowHead(painter, below - QPointF(0, m_pitch * 0.1), {0, -1}, m_pitch * 0.2,
                          theme().mutedText);
        else if (owner == Side::Left) // The marks of the two sides' dominoes.
            drawDisc(painter, below, m_pitch * 0.12, theme().side(0));
        else if (owner)
            drawRing(painter, below, m_pitch * 0.12, QPen(theme().side(1), m_pitch * 0.03));
    }

    void paintBoard(QPainter& painter) const override
    {
        std::vector<std::optional<Side>> owners(spotCount(scene().board));
        for (const BoardScene::Played& played : scene().played)
            owners[played.move.front().spot] = played.side;
        for (const auto& coin : m_centres) {
            if (coin.first == gap)
                drawFittedText(painter, coin.second, QStringLiteral("…"), m_pitch * 0.6, m_pitch,
                               theme().text, true);
            else
                paintCoin(painter, coin.first, coin.second, owners[coin.first]);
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
    std::map<int, QPointF> m_centres;
};

} // namespace

std::unique_ptr<BoardPicture> coinsPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<CoinsPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
