#include "queen/model/Hints.h"

#include "queen/text/MoveText.h"

namespace wythoff {

Hints::Hints(const GameModel& game, Stage& stage, Messages& messages)
    : m_game(game), m_stage(stage), m_messages(messages)
{
    connect(&game, &GameModel::positionChanged, this, &Hints::clear);
    connect(&stage, &Stage::withdrawn, this, &Hints::clear);
}

bool Hints::canHint() const
{
    return m_stage.mode() != Mode::Discover && !m_game.isOver() &&
           m_game.solutions().shownUnder(m_stage.staging()).judge;
}

void Hints::hint()
{
    if (!canHint())
        return;
    const Position& position = m_game.position();
    const std::vector<Move> acts = m_game.judge().winningActs(position);
    pointOut(acts);
    if (m_game.heat() == Heat::Unknown)
        m_messages.post(tr("There is no hint: this position is not solved."));
    else if (acts.empty() && position.pawnsDue)
        m_messages.post(tr("Hint: the pawns cannot block every winning move."));
    else if (acts.empty())
        m_messages.post(tr("Hint: nothing wins against best play. Take little, and hope for a slip."));
    else if (position.pawnsDue || position.queens.size() > 1)
        m_messages.post(tr("Hint: %1.").arg(winningActsText(m_game.judge(), position)));
    else
        m_messages.post(tr("Hint: move to %1.").arg(winningActsText(m_game.judge(), position)));
    if (!acts.empty() && !acts.front().setsPawns && !m_stage.view().contains(acts.front().to))
        m_stage.goTo(acts.front().to);
}

void Hints::pointOut(const std::vector<Move>& moves)
{
    std::vector<Drawing> arrows;
    for (const Move& move : moves) {
        for (const Square& pawn : move.pawns)
            arrows.push_back({pawn, pawn});
        if (!move.setsPawns)
            arrows.push_back({m_game.position().queens[move.queen], move.to});
    }
    if (std::exchange(m_arrows, arrows) != arrows)
        emit changed();
}

} // namespace wythoff
