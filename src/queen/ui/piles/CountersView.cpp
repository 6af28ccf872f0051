#include "queen/ui/piles/CountersView.h"

#include "common/paint/Shapes.h"
#include "queen/text/SquareText.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace wythoff {

CountersView::CountersView(const GameModel& game, const DisplayModel& display, BoardController& controller,
                           const Preferences& preferences)
    : m_game(game), m_display(display), m_controller(controller), m_preferences(preferences)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Counters"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const auto follow = [this] {
        setEnabled(m_display.mode() == Mode::Play);
        aim({});
    };
    game.onChange(GameModel::PositionChanged | GameModel::DraftChanged, this, follow);
    display.onChange(DisplayModel::ModeChanged | DisplayModel::SelectionChanged, this, follow);
    follow();
}

void CountersView::setTakesFromBoth(bool both)
{
    m_takesFromBoth = both;
    aim({});
}

Square CountersView::piles() const
{
    return m_display.inspected().value_or(m_game.position().queens[m_game.activeQueen()]);
}

QRectF CountersView::trayOf(int pile) const
{
    const double gap = m_preferences.look().textSize * 0.7;
    const double half = (width() - gap) / 2;
    return {pile * (half + gap), 0, half, height() - m_preferences.look().textSize * 2.6};
}

// By the game's start, so that the counters keep their size and place while it is played.
CountersView::Grid CountersView::grid() const
{
    if (piles().larger() > mostCounters)
        return {};
    const BigInt start = m_game.history().start().queens[m_game.activeQueen()].larger();
    const int most = static_cast<int>(clampToMachine(std::max(start, piles().larger()), 1, mostCounters));
    const QSizeF room = trayOf(0).size() * 0.92;
    Grid best;
    for (const int perRow : {1, 2, 5, 10}) { // Rows that are easy to count in.
        const int rows = (most + perRow - 1) / perRow;
        if (const double pitch = std::min({room.width() / perRow, room.height() / rows, room.height() / 3});
            pitch > best.pitch)
            best = {perRow, pitch};
    }
    return best;
}

QPointF CountersView::centreOf(int pile, int index, const Grid& grid) const
{
    const QRectF tray = trayOf(pile);
    const int row = index / grid.perRow;
    return {tray.center().x() + (index % grid.perRow - (grid.perRow - 1) / 2.0) * grid.pitch,
            tray.bottom() - tray.height() * 0.04 - (row + 0.5) * grid.pitch};
}

std::optional<QPointF> CountersView::counterAt(int pile, int index) const
{
    return grid().pitch > 0 ? std::optional(centreOf(pile, index, grid())) : std::nullopt;
}

void CountersView::paintEvent(QPaintEvent* /*event*/)
{
    const Look& look = m_preferences.look();
    const Grid counters = grid();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int pile : {0, 1}) {
        const QRectF tray = trayOf(pile);
        const BigInt size = pile == 0 ? piles().x : piles().y;
        const int aimed = pile == 0 ? m_aimed.dx : m_aimed.dy;
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.theme.lightSquare);
        painter.drawRoundedRect(tray, 10, 10);
        for (int index = 0; counters.pitch > 0 && index < size; ++index) {
            const QPointF centre = centreOf(pile, index, counters);
            if (index + aimed >= size) {
                drawRing(painter, centre, counters.pitch * 0.8,
                         QPen(look.theme.accent, counters.pitch * 0.05, Qt::DashLine));
                continue;
            }
            drawDisc(painter, centre, counters.pitch * 0.86, look.theme.counter);
            drawRing(painter, centre, counters.pitch * 0.62,
                     QPen(withAlpha(look.theme.lightSquare, 0.6), counters.pitch * 0.03));
        }
        const QString label = leftToRight((pile == 0 ? "x = " : "y = ") + shortDigits(size));
        const double room = tray.width() / QFontMetricsF(look.font(1, true)).horizontalAdvance(label);
        painter.setPen(look.theme.text);
        painter.setFont(look.font(std::min(1.6, room * 0.95), true));
        drawCentredText(painter, {tray.center().x(), (tray.bottom() + height()) / 2}, label);
        painter.setFont(look.font());
        if (counters.pitch == 0)
            painter.drawText(tray, Qt::AlignCenter | Qt::TextWordWrap, tr("Too many counters to show"));
    }
}

Step CountersView::fromChosenPiles(int pile, int amount, Qt::KeyboardModifiers modifiers) const
{
    if (m_takesFromBoth || modifiers.testFlag(Qt::ShiftModifier))
        return {amount, amount};
    return pile == 0 ? Step{amount, 0} : Step{0, amount};
}

Step CountersView::takenBy(const QMouseEvent& event) const
{
    const Grid counters = grid();
    const int pile = event.position().x() < width() / 2.0 ? 0 : 1;
    const int size = counters.pitch > 0 ? static_cast<int>(toMachine(pile == 0 ? piles().x : piles().y)) : 0;
    for (int index = 0; index < size; ++index) {
        const QPointF offset = event.position() - centreOf(pile, index, counters);
        if (std::max(std::abs(offset.x()), std::abs(offset.y())) <= counters.pitch / 2)
            return fromChosenPiles(pile, size - index, event.modifiers());
    }
    return {};
}

void CountersView::aim(Step taken)
{
    m_aimed = taken;
    QString text =
        tr("Pile x holds %1, and pile y holds %2.").arg(shortText(piles().x), shortText(piles().y));
    if (!taken.isZero())
        text += u' ' + tr("Enter takes %1 from x and %2 from y.").arg(taken.dx).arg(taken.dy);
    setAccessibleDescription(text);
    update();
}

void CountersView::mouseMoveEvent(QMouseEvent* event)
{
    aim(takenBy(*event));
}

void CountersView::leaveEvent(QEvent* /*event*/)
{
    aim({});
}

void CountersView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Step taken = takenBy(*event); !taken.isZero() && event->button() == Qt::LeftButton)
        m_controller.take(taken.dx, taken.dy);
}

void CountersView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    int amount = std::max(m_aimed.dx, m_aimed.dy);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_keyedPile = key == Qt::Key_Left ? 0 : 1;
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        amount += key == Qt::Key_Down ? 1 : -1;
    } else {
        const bool takes =
            (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && amount > 0;
        event->setAccepted(takes);
        if (const Step taken = m_aimed; takes)
            m_controller.take(taken.dx, taken.dy);
        return;
    }
    const int size =
        static_cast<int>(clampToMachine(m_keyedPile == 0 ? piles().x : piles().y, 0, mostCounters));
    aim(fromChosenPiles(m_keyedPile, std::min(std::max(amount, 1), size), event->modifiers()));
}

} // namespace wythoff
