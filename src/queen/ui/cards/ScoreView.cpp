#include "queen/ui/cards/ScoreView.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/model/Narration.h"
#include <QEvent>

namespace wythoff {

ScoreView::ScoreView(const GameModel& game)
    : m_game(game), m_sides{makeLabel({}, "side0", false), makeLabel({}, "side1", false)},
      m_score(makeLabel({}, "title", false))
{
    setLayoutDirection(Qt::LeftToRight);
    setLayout(makeRow({m_sides[0], m_score, m_sides[1], nullptr}));

    game.onChange(GameModel::PositionChanged | GameModel::MatchChanged, this, &ScoreView::refresh);
    refresh();
}

void ScoreView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &ScoreView::refresh,
                                  Qt::QueuedConnection); // The labels get the font later.
}

void ScoreView::refresh()
{
    const Position& position = m_game.position();
    const int active = m_game.isOver() ? m_game.rules().winner(position) : position.actor();
    for (const int side : {0, 1}) {
        m_sides.at(side)->setText(Narration::playerName(m_game.game(), side));
        restyle(m_sides.at(side), "active", side == active);
        // A long name is cut short, but never at the cost of the other.
        m_sides.at(side)->setMinimumWidth(
            std::min(m_sides.at(side)->sizeHint().width(), fontMetrics().height() * 4));
    }
    m_score->setText(Narration::scoreText(m_game.game()));
}

} // namespace wythoff
