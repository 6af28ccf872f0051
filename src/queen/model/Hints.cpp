#include "queen/model/Hints.h"

#include "queen/text/MoveText.h"

namespace wythoff {

Hints::Hints(const GameModel& game, DisplayModel& display, Messages& messages)
    : m_game(game), m_display(display), m_messages(messages)
{
    game.deriveOn(GameModel::PositionChanged, this, &Hints::clear);
    display.deriveOn(DisplayModel::Withdrawn, this, &Hints::clear);
}

bool Hints::canHint() const
{
    return m_display.mode() != Mode::Discover && !m_game.isOver() &&
           m_game.solutions().shownUnder(m_display.state()).judge;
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
    if (!acts.empty() && !acts.front().setsPawns && !m_display.view().contains(acts.front().to))
        m_display.goTo(acts.front().to);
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
