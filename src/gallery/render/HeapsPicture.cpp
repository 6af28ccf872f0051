#include "gallery/render/BoardPicture.h"

#include "common/text/NumberText.h"

#include <QCoreApplication>
#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Stacks of counters, or bars where they would be too many.
class HeapsPicture : public BoardPicture {
    Q_DECLARE_TR_FUNCTIONS(HeapsPicture)

public:
    HeapsPicture(BoardScene shown, const QRectF& bounds, const Look& look)
        : BoardPicture(std::move(shown), look), m_heaps(std::get<Heaps>(scene().board)),
          m_hasBars(m_heaps.largest() > Heaps::mostDrawnCounters)
    {
        m_tallest = std::max<BigInt>(std::get<Heaps>(scene().start).largest(), 3);
        if (!m_hasBars)
            m_tallest = std::min<BigInt>(m_tallest, Heaps::mostDrawnCounters);
        const QRectF room = bounds.adjusted(8, 8, -8, -8);
        m_column = std::min(room.width() / m_heaps.count(), 190 * look.scale());
        m_room = {room.center().x() - m_column * m_heaps.count() / 2, room.top(), m_column * m_heaps.count(),
                  room.height() - 4 * look.textSize};
        m_height = std::max(1.0, m_room.height() - 2.6 * look.textSize);
        if (!m_hasBars)
            m_height = std::min(m_height, m_tallest.get_d() * m_column * 0.62);
        m_width = m_hasBars ? m_column * 0.5
                            : std::clamp(m_height / m_tallest.get_d(), m_column * 0.4, m_column * 0.62);
        for (int heap = 0; heap < m_heaps.count(); ++heap)
            addSpots(heap);
    }

private:
    /// The part of the heap's stack between those numbers of counters.
    QRectF stretch(int heap, const BigInt& from, const BigInt& to, double width) const
    {
        const double floor = m_room.bottom() - look().textSize * 0.4;
        return {m_room.left() + (heap + 0.5) * m_column - width / 2,
                floor - quotient(to, m_tallest) * m_height, width, quotient(to - from, m_tallest) * m_height};
    }

    QRectF trayOf(int heap) const
    {
        return {m_room.left() + (heap + 0.05) * m_column, m_room.top(), m_column * 0.9, m_room.height()};
    }

    void addSpots(int heap)
    {
        const BigInt& size = m_heaps.sizes[heap];
        const auto add = [&](const BigInt& amount, const QRectF& rect) {
            QPainterPath area;
            area.addRect(rect);
            addSpot({heap, amount}, area);
        };
        if (m_hasBars || size == 0)
            add(1, trayOf(heap));
        for (BigInt below = 0; !m_hasBars && below < size; ++below)
            add(size - below, stretch(heap, below, below + 1, m_column * 0.9));
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        const BigInt& size = m_heaps.sizes[pick.spot];
        const double margin = std::min(4 * look().scale(), m_column * 0.1);
        const QRectF rect =
            pick.amount > size
                ? trayOf(pick.spot)
                : stretch(pick.spot, size - pick.amount, size, m_width).adjusted(-margin, -1, margin, 1);
        QPainterPath shape;
        shape.addRoundedRect(rect, 2 * margin, 2 * margin);
        return shape;
    }

    void paintStretch(QPainter& painter, int heap, const BigInt& from, const BigInt& to) const
    {
        if (m_hasBars && to > from)
            painter.drawRect(stretch(heap, from, to, m_width).adjusted(0, -1, 0, 0));
        for (BigInt below = from; !m_hasBars && below < std::min(to, m_tallest); ++below) {
            const QRectF cell = stretch(heap, below, below + 1, m_width);
            const QRectF counter = cell - QMarginsF(1, 1, 1, 1) * cell.height() * 0.06;
            painter.drawRoundedRect(counter, counter.height() / 2, counter.height() / 2);
        }
    }

    void paintBoard(QPainter& painter) const override
    {
        const double em = look().textSize;
        for (int heap = 0; heap < m_heaps.count(); ++heap) {
            const QRectF tray = trayOf(heap);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().lightSquare);
            painter.drawRoundedRect(tray, std::min(10.0, m_column / 8), std::min(10.0, m_column / 8));
            painter.setBrush(theme().counter);
            paintStretch(painter, heap, 0, m_heaps.sizes[heap]);
            drawFittedText(painter, {tray.center().x(), tray.bottom() + 1.3 * em},
                           shortDigits(m_heaps.sizes[heap]), 1.7 * em, tray.width(), theme().text, true);
            drawFittedText(painter, {tray.center().x(), tray.bottom() + 3.1 * em},
                           m_column > 5 * em ? tr("pile %1").arg(heap + 1) : QString::number(heap + 1), em,
                           tray.width(), theme().mutedText);
        }
        painter.setBrush(Qt::NoBrush);
        for (const Pick& pick : scene().played.empty() ? Move() : scene().played.back().move) {
            painter.setPen(
                QPen(theme().side(indexOf(scene().played.back().side)), 1.6 * look().scale(), Qt::DashLine));
            paintStretch(painter, pick.spot, m_heaps.sizes[pick.spot],
                         m_heaps.sizes[pick.spot] + pick.amount);
        }
        for (const Overlay::Tint& tint : scene().overlay.tints)
            drawBadge(painter, {trayOf(tint.spot).center().x(), m_room.top() + 1.15 * em},
                      std::min(1.8 * em, m_column * 0.8), tint);
    }

    const Heaps& m_heaps;
    bool m_hasBars;
    BigInt m_tallest;
    QRectF m_room;
    double m_column;
    double m_height;
    double m_width;
};

} // namespace

std::unique_ptr<BoardPicture> heapsPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<HeapsPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
