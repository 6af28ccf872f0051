#include "classroom/ui/ScoreView.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

#include <QEvent>

namespace wythoff {

ScoreView::ScoreView(const Timeline& game)
    : m_game(game), m_sides{makeLabel({}, "side0", false), makeLabel({}, "side1", false)},
      m_score(makeLabel({}, "title", false))
{
    setLayoutDirection(Qt::LeftToRight);
    setLayout(makeRow({m_sides[0], m_score, m_sides[1], nullptr}));

    game.onChange(Timeline::PositionChanged | Timeline::MatchChanged, this, &ScoreView::refresh);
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
    const int active =
        (m_game.canRedo() ? std::nullopt : m_game.winner()).value_or(m_game.actor(m_game.cursor()));
    for (const int side : {0, 1}) {
        m_sides.at(side)->setText(m_game.sideName(side));
        restyle(m_sides.at(side), "active", side == active);
        // A long name is cut short, but never at the cost of the other.
        m_sides.at(side)->setMinimumWidth(
            std::min(m_sides.at(side)->sizeHint().width(), fontMetrics().height() * 3));
    }
    m_score->setText(m_game.scoreText());
}

} // namespace wythoff
