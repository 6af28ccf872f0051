#include "queen/model/tables/ColdPositionsModel.h"

#include "queen/text/SquareText.h"

namespace wythoff {

void ColdPositionsModel::setSolution(const SolutionPtr& solution, std::optional<int> shownPairs)
{
    if (solution == m_solution && shownPairs == m_shownPairs)
        return;
    if (shownPairs > 0 && m_first > 0) // The sieve counts from the corner.
        setFirstNumber(0);
    const int before = m_rows;
    const int rows = countRows(solution.get(), shownPairs);
    // Removing rows would move a view's current row, and with it the selection.
    if (rows < before)
        beginResetModel();
    else if (rows > before)
        beginInsertRows({}, before, rows - 1);
    m_solution = solution;
    m_shownPairs = shownPairs;
    m_rows = rows;
    m_page.clear();
    if (rows < before)
        endResetModel();
    else if (rows > before)
        endInsertRows();
    if (before > 0 && rows >= before)
        emit dataChanged(index(0, 0), index(before - 1, ColumnCount - 1));
}

void ColdPositionsModel::setCompared(const SolutionPtr& compared)
{
    if (compared == m_compared)
        return;
    if (compared && m_compared) {
        m_compared = compared;
        if (m_rows > 0)
            emit dataChanged(index(0, ColumnCount), index(m_rows - 1, ColumnCount + 1));
        return;
    }
    beginResetModel();
    m_compared = compared;
    endResetModel();
}

void ColdPositionsModel::setFirstNumber(const BigInt& number)
{
    beginResetModel();
    m_first = number;
    m_rows = countRows(m_solution.get(), m_shownPairs);
    m_page.clear();
    endResetModel();
}

int ColdPositionsModel::countRows(const Solution* solution, const std::optional<int>& shownPairs) const
{
    BigInt end = solution != nullptr ? solution->pairCount().value_or(m_first + mostRows) : BigInt(0);
    if (shownPairs)
        end = std::min<BigInt>(end, *shownPairs);
    return static_cast<int>(clampToMachine(end - m_first, 0, mostRows));
}

int ColdPositionsModel::exportableRows() const
{
    constexpr int mostExported = 10'000'000;
    if (m_rows < mostRows)
        return m_rows;
    const BigInt end = m_solution->pairCount().value_or(m_first + mostExported);
    return static_cast<int>(clampToMachine(end - m_first, 0, mostExported));
}

std::function<void(TableFormat, const TableWriter::Sink&, Progress&)>
ColdPositionsModel::tableWriter(int skipped, int count) const
{
    return [solution = m_solution, compared = m_compared, first = BigInt(m_first + skipped),
            count = std::min(count, exportableRows() - skipped)](
               TableFormat format, const TableWriter::Sink& sink, Progress& progress) {
        const bool hasBoth = compared && format != TableFormat::BFileX && format != TableFormat::BFileY;
        std::vector<std::string> columns{"n", "x", "y", "with-x", "with-y"};
        columns.resize(hasBoth ? 5 : 3);
        TableWriter table(format, columns, sink);
        if (hasBoth)
            writePairsBeside(table, *solution, *compared, first, count, progress);
        else
            writePairs(table, *solution, first, count, progress);
        table.finish();
    };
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
    const auto text = [role](const BigInt& value) {
        return role == fullTextRole ? fullText(value) : shortText(value);
    };
    if (index.column() >= ColumnCount) {
        const BigInt number = m_first + index.row();
        if (number >= m_compared->pairCount().value_or(number + 1))
            return QString();
        const Square other = m_compared->pair(number);
        return text(index.column() == ColumnCount ? other.x : other.y);
    }
    const Square cold = pair(index.row());
    if (index.column() == Ratio)
        return cold.x == 0 ? QString() : ratioText(cold.y, cold.x, 6);
    const std::array<BigInt, 4> cells{m_first + index.row(), cold.x, cold.y, cold.y - cold.x};
    return text(cells.at(index.column()));
}

QVariant ColdPositionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    static const QStringList names{
        "n", "x", "y", QStringLiteral("y − x"), "y/x", QStringLiteral("◇ x"), QStringLiteral("◇ y")};
    if (role == Qt::TextAlignmentRole)
        return data({}, role);
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? names.value(section) : QVariant();
}

} // namespace wythoff
