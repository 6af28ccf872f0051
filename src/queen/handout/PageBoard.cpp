#include "queen/handout/PageBoard.h"

#include "queen/render/board/BoardPainter.h"
#include "queen/text/SquareText.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wythoff {

namespace {

Painting layerPainting(BoardLayerPainter layer, const Snapshot& snapshot, const Viewport& viewport,
                       const QRectF& bounds)
{
    return [=](QPainter& painter, const Theme& theme) {
        Look look = pageLook(theme);
        look.theme.window = theme.surface; // The board lies on a card.
        paintBoardLayer(painter, layer, {snapshot, viewport, look, bounds});
    };
}

} // namespace

PageBoard::PageBoard(Scene scene, SolverResults results, const Region& view)
    : m_scene(std::move(scene)), m_results(std::move(results)),
      m_judge(m_scene.variant.rules(), m_results.solution, m_results.grundy),
      m_size(pageBoardSide, pageBoardSide)
{
    const ShownPart subject = m_scene.display.subject;
    // Counters cannot show a second queen, or where the pawns stand.
    const bool suitsCounters = m_scene.queens.size() == 1 && !m_scene.variant.rules().blocking &&
                               m_scene.queens.front().larger() <= CountersPicture::mostCounters;
    if (suitsCounters && subject == ShownPart::Piles) {
        m_counterBounds = QRectF({}, m_size).adjusted(8, 8, -8, 0);
        return;
    }
    const QRectF room = boardPane(QRectF({}, m_size), pageLook(Theme::light()));
    const double aspect = std::exp2(std::clamp(log2Of(view.height()) - log2Of(view.width()), -1.5, 1.5));
    const QSizeF pane = QSizeF(1, aspect).scaled(room.size(), Qt::KeepAspectRatio);
    m_size = (m_size - room.size() + pane).toSize();
    m_boardBounds = QRectF({}, m_size);
    m_viewport.setPane({room.topLeft(), pane});
    m_viewport.show(view);
    if (suitsCounters && subject == ShownPart::BoardAndPiles) {
        m_counterBounds =
            QRectF(m_size.width() + 8, room.top(), 0.4 * pageBoardSide, m_size.height() - room.top());
        m_size.setWidth(m_counterBounds.right() + 8);
    }
}

bool PageBoard::needsTyping() const
{
    return hasSquares() ? m_viewport.unit() < 18 : m_scene.queens.front().larger() > 50;
}

Snapshot PageBoard::snapshotOf(const Position& position, const DisplayState& display) const
{
    return {m_scene.variant,
            m_results,
            {position, display.layers.testFlag(Layer::Verdicts) ? m_judge.wins(position) : Wins()},
            display};
}

Painting PageBoard::paintingOf(const Snapshot& snapshot) const
{
    return hasSquares() ? layerPainting(paintBoard, snapshot, m_viewport, m_boardBounds) : Painting();
}

Painting PageBoard::marksOf(const Snapshot& snapshot) const
{
    return layerPainting(paintMarks, snapshot, m_viewport, m_boardBounds);
}

Painting PageBoard::piecesOf(const Position& position) const
{
    const Painting queens = hasSquares() ? layerPainting(paintPieces, snapshotOf(position, m_scene.display),
                                                         m_viewport, m_boardBounds)
                                         : Painting();
    return [queens, piles = position.queen(), start = m_scene.queens.front(),
            bounds = m_counterBounds](QPainter& painter, const Theme& theme) {
        if (queens)
            queens(painter, theme);
        if (!bounds.isEmpty())
            CountersPicture(piles, start, bounds, pageLook(theme)).paint(painter);
    };
}

PageSpot PageBoard::spotOf(const Square& square) const
{
    PageSpot spot{{}, shortText(square)};
    spot.area.addRect(m_viewport.rectOf(square));
    return spot;
}

PageSpot PageBoard::spotOf(const Square& piles, int pile, int amount) const
{
    const CountersPicture counters(piles, m_scene.queens.front(), m_counterBounds, pageLook(Theme::light()));
    PageSpot spot{{}, CountersPicture::tr("%1 from pile %2").arg(amount).arg(pile == 0 ? "x" : "y")};
    spot.area.addRect(counters.placeOf(pile, counters.count(pile) - amount));
    for (int index = counters.count(pile) - amount; index < counters.count(pile); ++index) {
        const QRectF place = counters.placeOf(pile, index);
        spot.mark.addEllipse(place.center(), 0.43 * place.width(), 0.43 * place.width());
    }
    return spot;
}

} // namespace wythoff
