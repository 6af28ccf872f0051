#include "classroom/play/MoveList.h"

namespace wythoff {

void MoveList::follow()
{
    const int rows = m_timeline.length() + 1;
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

QVariant MoveList::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    // The game is a step ahead of the rows until follow().
    if (!index.isValid() || row > m_timeline.length() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    if (row == 0)
        return QStringList{{}, tr("Start"), startText()}.value(index.column());
    if (index.column() == Review)
        return missedText(row).isEmpty() ? QString() : tr("✗ Missed a win: %1").arg(missedText(row));
    return index.column() == Number   ? QString::number(row)
           : index.column() == Player ? m_timeline.sideName(m_timeline.actor(row - 1))
                                      : m_timeline.actText(row - 1);
}

QVariant MoveList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{QStringLiteral("#"), tr("Player"), tr("Move"), tr("Review")}.value(section);
}

} // namespace wythoff
