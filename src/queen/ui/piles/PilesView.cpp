#include "queen/ui/piles/PilesView.h"

#include "common/paint/Shapes.h"
#include "queen/text/SquareText.h"

#include <QMouseEvent>

namespace wythoff {

PilesView::PilesView(const GameModel& game, const DisplayModel& display, BoardController& controller,
                     const Preferences& preferences)
    : m_game(game), m_display(display), m_controller(controller), m_preferences(preferences)
{
    setMouseTracking(true);
    setAccessibleName(tr("Piles"));
    setToolTip(
        tr("Click a counter to take it and those to its right. With Shift, take as many from both piles."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto follow = [this] {
        m_aimed = {};
        update();
    };
    game.onChange(GameModel::PositionChanged | GameModel::DraftChanged, this, follow);
    display.onChange(DisplayModel::ModeChanged | DisplayModel::SelectionChanged, this, follow);
    connect(&preferences, &Preferences::lookChanged, this, &QWidget::updateGeometry);
}

QSize PilesView::sizeHint() const
{
    return {300, qRound(m_preferences.look().textSize * 3.7)};
}

Square PilesView::piles() const
{
    return m_display.inspected().value_or(m_game.position().queens[m_game.activeQueen()]);
}

double PilesView::labelWidth() const
{
    return m_preferences.look().textSize * 4.4;
}

double PilesView::pitch() const
{
    const double room =
        (width() - labelWidth()) / static_cast<double>(clampToMachine(piles().larger(), 1, 1000));
    return room < 9 ? 0 : std::min(room, height() / 2.0);
}

std::optional<QPointF> PilesView::counterAt(int pile, int index) const
{
    if (pitch() == 0)
        return std::nullopt;
    return QPointF(labelWidth() + (index + 0.5) * pitch(), height() * (0.25 + 0.5 * pile));
}

void PilesView::paintEvent(QPaintEvent* /*event*/)
{
    const Look& look = m_preferences.look();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int pile : {0, 1}) {
        const BigInt size = pile == 0 ? piles().x : piles().y;
        painter.setPen(pitch() == 0 ? look.theme.text : look.theme.mutedText);
        painter.setFont(look.font(pitch() == 0 ? 1.2 : 1));
        painter.drawText(QPointF(0, height() * (0.25 + 0.5 * pile) + look.textSize * 0.37),
                         leftToRight((pile == 0 ? "x = " : "y = ") + shortText(size)));
        for (int index = 0; pitch() > 0 && index < size; ++index) {
            if (index + (pile == 0 ? m_aimed.dx : m_aimed.dy) >= size)
                drawRing(painter, counterAt(pile, index).value(), pitch() * 0.74,
                         QPen(look.theme.accent, 1.6));
            else
                drawDisc(painter, counterAt(pile, index).value(), pitch() * 0.8, look.theme.counter);
        }
    }
}

Step PilesView::takenBy(const QMouseEvent& event) const
{
    if (pitch() == 0 || event.position().x() < labelWidth() || !rect().contains(event.pos()))
        return {};
    const bool inFirst = event.position().y() < height() / 2.0;
    const int index = static_cast<int>((event.position().x() - labelWidth()) / pitch());
    const int amount = std::max(0, static_cast<int>(toMachine(inFirst ? piles().x : piles().y)) - index);
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        return {amount, amount};
    return inFirst ? Step{amount, 0} : Step{0, amount};
}

void PilesView::mouseMoveEvent(QMouseEvent* event)
{
    m_aimed = takenBy(*event);
    update();
}

void PilesView::leaveEvent(QEvent* /*event*/)
{
    m_aimed = {};
    update();
}

void PilesView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Step taken = takenBy(*event); !taken.isZero() && event->button() == Qt::LeftButton)
        take(taken.dx, taken.dy);
}

} // namespace wythoff
