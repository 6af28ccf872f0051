#include "queen/model/tables/MoveListModel.h"

#include "queen/model/Narration.h"
#include "queen/text/MoveText.h"

namespace wythoff {

MoveListModel::MoveListModel(const GameModel& game, QObject* parent)
    : QAbstractTableModel(parent), m_game(game)
{
    game.deriveOn(GameModel::PositionChanged | GameModel::AnalysisChanged, this, &MoveListModel::follow);
    game.deriveOn(GameModel::Started, this, &MoveListModel::endReview);
    game.deriveOn(GameModel::MatchChanged, this, &MoveListModel::follow);
    follow();
}

void MoveListModel::setTellsVerdicts(bool tells)
{
    if (std::exchange(m_tellsVerdicts, tells) != tells)
        follow();
}

void MoveListModel::beginReview()
{
    m_reviewAsked = true;
    follow();
}

void MoveListModel::endReview()
{
    if (std::exchange(m_reviewAsked, false))
        follow();
}

void MoveListModel::follow()
{
    const int rows = history().length() + 1;
    m_reviewing = (m_tellsVerdicts || m_reviewAsked) && m_game.rules().isOver(history().position(rows - 1));
    m_missed.clear();
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    } else if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
}

std::vector<Move> MoveListModel::missedWins(int row) const
{
    if (!m_reviewing || row < 1 || row > history().length())
        return {};
    const auto entry = m_missed.try_emplace(row);
    const Judge& judge = m_game.judge();
    const Position& before = history().position(row - 1);
    if (entry.second && judge.winner(before) == before.actor() &&
        judge.winner(history().position(row)) == opponentOf(before.actor()))
        entry.first->second = judge.winningActs(before);
    return entry.first->second;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    // The history can be a step ahead of the rows, until GameModel::positionChanged arrives.
    if (!index.isValid() || row > history().length() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    if (row == 0) {
        const QStringList cells{{}, tr("Start"), queensText(history().start())};
        return cells.value(index.column());
    }
    const Position& before = history().position(row - 1);
    switch (index.column()) {
    case Number:
        return QString::number(row);
    case Player:
        return Narration::playerName(m_game.game(), before.actor());
    case Act:
        return moveText(before, history().moves()[row - 1]);
    default: {
        const std::vector<Move> missed = missedWins(row);
        return missed.empty() ? QString()
                              : tr("✗ Missed a win: %1").arg(winningActsText(m_game.judge(), before));
    }
    }
}

QVariant MoveListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{QStringLiteral("#"), tr("Player"), tr("Move"), tr("Review")}.value(section);
}

} // namespace wythoff
