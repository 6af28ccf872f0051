#include "queen/model/ColdPositionsModel.h"

#include "queen/text/SquareText.h"

namespace wythoff {

void ColdPositionsModel::setSolution(const SolutionPtr& solution, std::optional<int> shownPairs)
{
    if (solution == m_solution && shownPairs == m_shownPairs)
        return;
    beginResetModel();
    m_solution = solution;
    m_shownPairs = shownPairs;
    reload();
    endResetModel();
}

void ColdPositionsModel::setFirstNumber(const BigInt& number)
{
    beginResetModel();
    m_first = number;
    reload();
    endResetModel();
}

void ColdPositionsModel::reload()
{
    m_page.clear();
    BigInt end = m_solution ? m_solution->pairCount().value_or(m_first + mostRows) : BigInt(0);
    if (m_shownPairs)
        end = std::min<BigInt>(end, *m_shownPairs);
    m_rows = static_cast<int>(clampToMachine(end - m_first, 0, mostRows));
}

Square ColdPositionsModel::pair(int row) const
{
    constexpr int pageSize = 128;
    if (row < m_pageStart || row >= m_pageStart + std::ssize(m_page)) {
        m_pageStart = std::max(0, row - pageSize / 2);
        m_page = m_solution->pairs(m_first + m_pageStart, std::min(pageSize, m_rows - m_pageStart));
    }
    return m_page[row - m_pageStart];
}

std::optional<int> ColdPositionsModel::rowOf(const BigInt& number) const
{
    if (number < m_first || number >= m_first + m_rows)
        return std::nullopt;
    return static_cast<int>(toMachine(number - m_first));
}

QVariant ColdPositionsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter);
    if (!index.isValid() || (role != Qt::DisplayRole && role != fullTextRole))
        return {};
    const Square cold = pair(index.row());
    if (index.column() == Ratio)
        return cold.x == 0 ? QString() : ratioText(cold.y, cold.x, 6);
    const std::array<BigInt, 4> cells{m_first + index.row(), cold.x, cold.y, cold.y - cold.x};
    const BigInt& value = cells.at(index.column());
    return role == fullTextRole ? fullText(value) : shortText(value);
}

QVariant ColdPositionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    static const QStringList names{"n", "x", "y", QStringLiteral("y − x"), "y/x"};
    if (role == Qt::TextAlignmentRole)
        return data({}, role);
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? names.value(section) : QVariant();
}

} // namespace wythoff
