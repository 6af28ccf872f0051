#include "queen/ui/cards/ScoreView.h"

#include "common/jobs/Signals.h"
#include "common/text/NumberText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/model/Narration.h"

namespace wythoff {

ScoreView::ScoreView(const GameModel& game)
    : m_game(game), m_sides{makeLabel({}, "side0", false), makeLabel({}, "side1", false)},
      m_score(makeLabel({}, "title", false))
{
    setLayoutDirection(Qt::LeftToRight);
    setLayout(makeRow({m_sides[0], m_score, m_sides[1], nullptr}));
    for (QLabel* side : m_sides)
        side->setMinimumWidth(40);
    connectEach(&game, {&GameModel::positionChanged, &GameModel::matchChanged}, this, &ScoreView::refresh);
    refresh();
}

QString ScoreView::scoreText(const SavedGame& game)
{
    const std::array<int, 2> score = matchScore(game);
    return leftToRight(QStringLiteral("%1 : %2").arg(score[0]).arg(score[1]));
}

void ScoreView::refresh()
{
    const Position& position = m_game.position();
    const int active = m_game.isOver() ? m_game.rules().winner(position) : position.actor();
    for (const int side : {0, 1}) {
        m_sides.at(side)->setText(Narration::playerName(m_game.game(), side));
        restyle(m_sides.at(side), "active", side == active);
    }
    m_score->setText(scoreText(m_game.game()));
}

} // namespace wythoff
