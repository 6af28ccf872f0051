#include "queen/model/tables/MoveListModel.h"

#include "queen/text/MoveText.h"

namespace wythoff {

MoveListModel::MoveListModel(GameModel& game, Hints& hints) : MoveList(game), m_game(game), m_hints(hints)
{
    game.deriveOn(GameModel::PositionChanged | GameModel::AnalysisChanged | GameModel::MatchChanged, this,
                  [this](int changes) {
                      m_reviewAsked = m_reviewAsked && (changes & GameModel::Started) == 0;
                      refresh();
                  });
}

void MoveListModel::setTellsVerdicts(bool tells)
{
    if (std::exchange(m_tellsVerdicts, tells) != tells)
        refresh();
}

void MoveListModel::setReviewAsked(bool asked)
{
    if (std::exchange(m_reviewAsked, asked) != asked)
        refresh();
}

void MoveListModel::refresh()
{
    m_missed.clear();
    follow();
}

std::vector<Move> MoveListModel::missedWins(int row) const
{
    if (!isReviewing() || row < 1 || row > m_game.length())
        return {};
    const auto entry = m_missed.try_emplace(row);
    const Judge& judge = m_game.judge();
    const Position& before = m_game.history().position(row - 1);
    if (entry.second && judge.winner(before) == before.actor() &&
        judge.winner(m_game.history().position(row)) == opponentOf(before.actor()))
        entry.first->second = judge.winningActs(before);
    return entry.first->second;
}

void MoveListModel::choose(int row)
{
    const std::vector<Move> missed = missedWins(row);
    m_game.goTo(missed.empty() ? row : row - 1);
    m_hints.pointOut(missed);
}

QString MoveListModel::reviewText() const
{
    return isReviewing()
               ? tr("✗ marks a move that threw away a win. Click it to see on the board what would have won.")
               : QString();
}

QString MoveListModel::missedText(int row) const
{
    return missedWins(row).empty() ? QString()
                                   : winningActsText(m_game.judge(), m_game.history().position(row - 1));
}

QString MoveListModel::startText() const
{
    return queensText(m_game.history().start());
}

} // namespace wythoff
