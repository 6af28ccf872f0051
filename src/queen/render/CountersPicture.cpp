#include "queen/render/CountersPicture.h"

#include "common/paint/Shapes.h"
#include "common/text/NumberText.h"

#include <QPainter>

#include <algorithm>

namespace wythoff {

CountersPicture::CountersPicture(Square piles, const Square& start, const QRectF& bounds, const Look& look)
    : m_piles(std::move(piles)), m_bounds(bounds), m_look(look)
{
    if (m_piles.larger() > mostCounters)
        return;
    const int most =
        static_cast<int>(clampToMachine(std::max(start.larger(), m_piles.larger()), 1, mostCounters));
    const QSizeF room = trayOf(0).size() * 0.92;
    for (const int perRow : {1, 2, 5, 10}) { // Rows that are easy to count in.
        const int rows = (most + perRow - 1) / perRow;
        if (const double pitch = std::min({room.width() / perRow, room.height() / rows, room.height() / 3});
            pitch > m_pitch) {
            m_perRow = perRow;
            m_pitch = pitch;
        }
    }
}

QRectF CountersPicture::trayOf(int pile) const
{
    const double gap = m_look.textSize * 0.7;
    const double half = (m_bounds.width() - gap) / 2;
    return {m_bounds.left() + pile * (half + gap), m_bounds.top(), half,
            m_bounds.height() - m_look.textSize * 2.6};
}

int CountersPicture::count(int pile) const
{
    return m_pitch > 0 ? static_cast<int>(toMachine(pile == 0 ? m_piles.x : m_piles.y)) : 0;
}

QRectF CountersPicture::placeOf(int pile, int index) const
{
    const QRectF tray = trayOf(pile);
    const int row = index / m_perRow;
    return {tray.center().x() + (index % m_perRow - m_perRow / 2.0) * m_pitch,
            tray.bottom() - tray.height() * 0.04 - (row + 1) * m_pitch, m_pitch, m_pitch};
}

void CountersPicture::paint(QPainter& painter, Step aimed) const
{
    const Theme& theme = m_look.theme;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int pile : {0, 1}) {
        const QRectF tray = trayOf(pile);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.lightSquare);
        painter.drawRoundedRect(tray, 10, 10);
        for (int index = 0; index < count(pile); ++index) {
            const QPointF centre = placeOf(pile, index).center();
            if (index + (pile == 0 ? aimed.dx : aimed.dy) >= count(pile)) {
                drawRing(painter, centre, m_pitch * 0.8, QPen(theme.accent, m_pitch * 0.05, Qt::DashLine));
                continue;
            }
            drawDisc(painter, centre, m_pitch * 0.86, theme.counter);
            drawRing(painter, centre, m_pitch * 0.62,
                     QPen(withAlpha(theme.lightSquare, 0.6), m_pitch * 0.03));
        }
        const QString label =
            leftToRight(pile == 0 ? "x = " + shortDigits(m_piles.x) : "y = " + shortDigits(m_piles.y));
        const double room = tray.width() / QFontMetricsF(m_look.font(1, true)).horizontalAdvance(label);
        painter.setPen(theme.text);
        painter.setFont(m_look.font(std::min(1.6, room * 0.95), true));
        drawCentredText(painter, {tray.center().x(), (tray.bottom() + m_bounds.bottom()) / 2}, label);
        painter.setFont(m_look.font());
        if (m_pitch == 0)
            painter.drawText(tray, Qt::AlignCenter | Qt::TextWordWrap, tr("Too many counters to show"));
    }
}

} // namespace wythoff
