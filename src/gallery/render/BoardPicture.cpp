#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

double heightPerWidth(const Board& board)
{
    if (const auto* grid = std::get_if<Grid>(&board))
        return std::clamp((grid->rows() + 0.7) / (grid->columns + 0.7), 0.12, 1.4);
    if (std::holds_alternative<FlipRow>(board) || std::holds_alternative<CoinRow>(board))
        return spotCount(board) <= 8 ? 0.3 : spotCount(board) <= 24 ? 0.45 : 0.75;
    if (const auto* cakes = std::get_if<Cakes>(&board))
        return std::clamp((cakes->extent().row + 0.3) / (cakes->extent().column + 0.3), 0.12, 1.4);
    return std::holds_alternative<Sum>(board) ? 0.55 : 0.75;
}

} // namespace

std::unique_ptr<BoardPicture> BoardPicture::of(BoardScene scene, const QRectF& bounds, const Look& look)
{
    const auto make = std::holds_alternative<Grid>(scene.board)      ? gridPicture
                      : std::holds_alternative<Heaps>(scene.board)   ? heapsPicture
                      : std::holds_alternative<Network>(scene.board) ? networkPicture
                      : std::holds_alternative<Cakes>(scene.board)   ? cakesPicture
                      : std::holds_alternative<Sum>(scene.board)     ? sumPicture
                                                                     : coinsPicture;
    return make(std::move(scene), bounds, look);
}

void BoardPicture::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintBoard(painter);
    shade(painter, m_scene.draft, 0.35);
    outline(painter, m_scene.hint, QPen(theme().surface, 6 * m_look.scale()));
    for (const Pick& pick : m_scene.hint) {
        if (const QRectF rect = shapeOf(pick).boundingRect();
            !rect.isEmpty() && std::max(rect.width(), rect.height()) < 2.5 * m_look.textSize)
            drawRing(painter, rect.center(), 4 * m_look.textSize, QPen(theme().warning, 3 * m_look.scale()));
    }
    outline(painter, m_scene.hint, QPen(theme().accent, 3.5 * m_look.scale(), Qt::DotLine, Qt::RoundCap));
    paintLabels(painter);
    paintDrawings(painter);
    painter.restore();
}

void BoardPicture::paintDrawings(QPainter& painter) const
{
    const double width = 4 * m_look.scale();
    for (const BoardScene::Drawing& drawing : m_scene.drawings) {
        if (std::max(drawing[0], drawing[1]) >= spotCount(m_scene.board))
            continue;
        const QRectF from = shapeOf({drawing[0]}).boundingRect();
        const QRectF to = shapeOf({drawing[1]}).boundingRect();
        if (drawing[0] == drawing[1])
            drawRing(painter, from.center(), std::max(from.width(), from.height()) * 1.1,
                     QPen(theme().accent, width));
        else if (from.center() != to.center())
            drawArrow(painter, {from.center(), to.center()}, 1.3 * width, theme().accent);
    }
}

QRectF BoardPicture::frame() const
{
    QRectF frame;
    for (const Spot& spot : m_spots)
        frame |= spot.area.boundingRect();
    return frame;
}

void BoardPicture::shade(QPainter& painter, const Move& picks, double strength) const
{
    const QColor colour = theme().side(indexOf(m_scene.mover));
    for (const Pick& pick : picks)
        painter.fillPath(shapeOf(pick), withAlpha(colour, strength));
    outline(painter, picks, QPen(colour, 8 * strength * m_look.scale()));
}

void BoardPicture::outline(QPainter& painter, const Move& picks, const QPen& pen) const
{
    for (const Pick& pick : picks)
        painter.strokePath(shapeOf(pick), pen);
}

int BoardPicture::spotAt(const QPointF& point) const
{
    int found = -1;
    const auto distance = [&](int index) {
        return QLineF(m_spots[index].area.controlPointRect().center(), point).length();
    };
    for (int index = 0; index < std::ssize(m_spots); ++index) {
        if (m_spots[index].area.contains(point) && (found < 0 || distance(index) < distance(found)))
            found = index;
    }
    return found;
}

QColor BoardPicture::tintColour(int index) const
{
    return std::array{theme().cold,      theme().lowerBeam, theme().second,
                      theme().upperBeam, theme().counter,   theme().mutedText}
        .at(index % 6);
}

bool BoardPicture::isOpen(int spot) const
{
    return std::binary_search(m_scene.openSpots.begin(), m_scene.openSpots.end(), spot);
}

void BoardPicture::drawFittedText(QPainter& painter, const QPointF& centre, const QString& text, double size,
                                  double width, const QColor& colour, bool bold)
{
    size *= std::min(
        1.0, width / std::max(1.0, QFontMetricsF(Look::fontOfSize(size, bold)).horizontalAdvance(text)));
    if (size < 5)
        return;
    painter.setFont(Look::fontOfSize(size, bold));
    painter.setPen(colour);
    drawCentredText(painter, centre, text);
}

void BoardPicture::drawBadge(QPainter& painter, const QPointF& centre, double size, const Overlay::Tint& tint,
                             double widest) const
{
    if (tint.label.isEmpty() || size < 9)
        return;
    const double width =
        size * std::clamp(0.4 * static_cast<double>(tint.label.size()) + 0.3, 1.0, std::max(1.0, widest));
    painter.setPen(QPen(theme().surface, size * 0.06));
    painter.setBrush(tintColour(tint.colour));
    painter.drawRoundedRect(QRectF(centre - QPointF(width, size) / 2, QSizeF(width, size)), size / 2,
                            size / 2);
    drawFittedText(painter, centre, tint.label, size * 0.62, width * 0.85, theme().surface, true);
}

QSizeF boardSize(const Board& board, double width)
{
    return {width, std::round(width * heightPerWidth(board))};
}

Figure boardFigure(const QString& title, const BoardScene& scene, double width, const Look& look)
{
    const QSizeF size = boardSize(scene.board, width);
    return {title, size, [=](QPainter& painter, int) {
                painter.fillRect(QRectF({}, size), look.theme.surface);
                BoardPicture::of(scene, QRectF({}, size), look)->paint(painter);
            }};
}

} // namespace wythoff::gallery
