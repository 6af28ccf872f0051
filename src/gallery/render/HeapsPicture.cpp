#include "gallery/render/BoardPicture.h"

#include "common/paint/Shapes.h"
#include "common/text/NumberText.h"

#include <QCoreApplication>
#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Counters in trays, or bars where they would be too many.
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
        const double em = look.isThumbnail ? 0 : look.textSize;
        const QRectF room = bounds.adjusted(4, 4, -4, -4 - 3.8 * em);
        m_column =
            std::min(room.width() / m_heaps.count(), (m_heaps.count() == 1 ? 700 : 260) * look.scale());
        const double height = std::max(1.0, room.height() - 1.2 * em - 6);
        // Never five abreast, which would give the usual race away.
        for (const int abreast : {1, 2, 3, 4, 6, 8}) {
            const double pitch =
                std::min({m_column * 0.8 / abreast, height / std::ceil(m_tallest.get_d() / abreast),
                          110 * look.scale()});
            if (abreast == 1 || (pitch > 1.3 * m_pitch && m_tallest > 7)) {
                m_pitch = pitch;
                m_abreast = abreast;
            }
        }
        m_height = m_hasBars ? height : m_pitch * std::ceil(m_tallest.get_d() / m_abreast);
        m_column = m_hasBars ? std::min(m_column, 190 * look.scale())
                             : std::min(m_column, std::max(m_pitch * (m_abreast + 1.2), 7 * em));
        m_room = QRectF(0, 0, m_column * m_heaps.count(), m_height + 1.2 * em + 6);
        m_room.moveCenter(room.center());
        for (int heap = 0; heap < m_heaps.count(); ++heap)
            addSpots(heap);
    }

    bool hasMotion() const override { return !m_hasBars; }
    bool canCarry(const Pick& /*pick*/) const override { return !m_hasBars; }
    QRectF frame() const override { return m_room; }

private:
    QRectF trayOf(int heap) const
    {
        return {m_room.left() + (heap + 0.04) * m_column, m_room.top(), m_column * 0.92, m_room.height()};
    }
    double floor() const { return m_room.bottom() - (m_room.height() - m_height) / 2; }

    /// They fill the rows from the bottom, each from the left.
    QRectF placeOf(int heap, int counter) const
    {
        const int row = counter / m_abreast;
        return {trayOf(heap).center().x() + (counter % m_abreast - m_abreast / 2.0) * m_pitch,
                floor() - (row + 1) * m_pitch, m_pitch, m_pitch};
    }

    /// The counters of that heap from one number up to another.
    QPainterPath stretch(int heap, const BigInt& from, const BigInt& to) const
    {
        QPainterPath shape;
        if (m_hasBars && to > from)
            shape.addRect(trayOf(heap).center().x() - m_column / 4,
                          floor() - quotient(to, m_tallest) * m_height - 1, m_column / 2,
                          quotient(to - from, m_tallest) * m_height + 1);
        for (BigInt counter = from; !m_hasBars && counter < std::min(to, m_tallest); ++counter)
            shape.addEllipse(placeOf(heap, static_cast<int>(toMachine(counter))).center(), m_pitch * 0.44,
                             m_pitch * 0.44);
        return shape;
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
        for (int counter = 0; !m_hasBars && counter < size; ++counter)
            add(size - counter, placeOf(heap, counter));
    }

    QPainterPath shapeOf(const Pick& pick) const override
    {
        const BigInt& size = m_heaps.sizes[pick.spot];
        QPainterPath tray;
        tray.addRoundedRect(trayOf(pick.spot), 8, 8);
        return pick.amount > size ? tray : stretch(pick.spot, size - pick.amount, size);
    }

    void paintTray(QPainter& painter, int heap) const
    {
        const double em = look().textSize;
        const QRectF tray = trayOf(heap);
        painter.setPen(isOnPaper() ? QPen(Qt::darkGray) : Qt::NoPen);
        painter.setBrush(theme().lightSquare);
        painter.drawRoundedRect(tray, std::min(10.0, m_column / 8), std::min(10.0, m_column / 8));
        if (look().isThumbnail)
            return;
        drawFittedText(painter, {tray.center().x(), tray.bottom() + 1.2 * em},
                       shortDigits(m_heaps.sizes[heap]), 1.7 * em, tray.width(), theme().text, true);
        if (m_heaps.count() > 1)
            drawFittedText(painter, {tray.center().x(), tray.bottom() + 2.9 * em},
                           m_column > 4 * em ? tr("pile %1").arg(heap + 1) : QString::number(heap + 1), em,
                           tray.width(), theme().mutedText);
    }

    void paintBoard(QPainter& painter) const override
    {
        for (int heap = 0; heap < m_heaps.count(); ++heap)
            paintTray(painter, heap);
        for (int heap = 0; heap < m_heaps.count(); ++heap) {
            const BigInt& size = m_heaps.sizes[heap];
            const BigInt staying =
                offsetOf(heap).isNull() ? size : std::max<BigInt>(0, size - motion().carried.value().amount);
            if (isOnPaper()) // A pencil must be able to cross them out.
                painter.strokePath(stretch(heap, 0, staying), QPen(theme().counter, 1.6));
            else
                painter.fillPath(stretch(heap, 0, staying), theme().counter);
            painter.fillPath(stretch(heap, staying, size).translated(offsetOf(heap)), theme().counter);
        }
        for (const Pick& pick : scene().played.empty() ? Move() : scene().played.back().move) {
            const int side = indexOf(scene().played.back().side);
            const QPainterPath taken =
                stretch(pick.spot, m_heaps.sizes[pick.spot], m_heaps.sizes[pick.spot] + pick.amount);
            painter.strokePath(taken, QPen(theme().side(side), 1.6 * look().scale(), Qt::DashLine));
            if (motion().arrived < 1)
                painter.fillPath(taken.translated(0, -motion().arrived * 1.5 * m_pitch),
                                 withAlpha(theme().counter, 1 - motion().arrived));
        }
    }

    void paintLabels(QPainter& painter) const override
    {
        const double size = std::min(1.8 * look().textSize, m_column * 0.8);
        for (const Overlay::Tint& tint : scene().overlay.tints)
            drawBadge(painter, trayOf(tint.spot).topRight() + QPointF(-0.5, 0.5) * size, size, tint);
    }

    const Heaps& m_heaps;
    bool m_hasBars;
    BigInt m_tallest;
    QRectF m_room;
    double m_column;
    double m_height;
    double m_pitch = 0;
    int m_abreast = 1;
};

} // namespace

std::unique_ptr<BoardPicture> heapsPicture(BoardScene scene, const QRectF& bounds, const Look& look)
{
    return std::make_unique<HeapsPicture>(std::move(scene), bounds, look);
}

} // namespace wythoff::gallery
