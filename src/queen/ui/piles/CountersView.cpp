#include "queen/ui/piles/CountersView.h"

#include "queen/text/SquareText.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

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

CountersPicture CountersView::picture() const
{
    return {piles(), m_game.history().start().queens[m_game.activeQueen()], rect(), m_preferences.look()};
}

std::optional<QPointF> CountersView::counterAt(int pile, int index) const
{
    const QRectF place = picture().placeOf(pile, index);
    return place.isEmpty() ? std::nullopt : std::optional(place.center());
}

void CountersView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    picture().paint(painter, m_aimed);
}

Step CountersView::fromChosenPiles(int pile, int amount, Qt::KeyboardModifiers modifiers) const
{
    if (m_takesFromBoth || modifiers.testFlag(Qt::ShiftModifier))
        return {amount, amount};
    return pile == 0 ? Step{amount, 0} : Step{0, amount};
}

Step CountersView::takenBy(const QMouseEvent& event) const
{
    const CountersPicture counters = picture();
    const int pile = event.position().x() < width() / 2.0 ? 0 : 1;
    for (int index = 0; index < counters.count(pile); ++index) {
        if (counters.placeOf(pile, index).contains(event.position()))
            return fromChosenPiles(pile, counters.count(pile) - index, event.modifiers());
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
    const int size = static_cast<int>(
        clampToMachine(m_keyedPile == 0 ? piles().x : piles().y, 0, CountersPicture::mostCounters));
    aim(fromChosenPiles(m_keyedPile, std::min(std::max(amount, 1), size), event->modifiers()));
}

} // namespace wythoff
