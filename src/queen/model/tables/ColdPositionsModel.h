#pragma once

#include "queen/io/PairTable.h"
#include "queen/solver/Solution.h"

#include <QAbstractTableModel>

namespace wythoff {

/// The cold pairs as a table that can start at any n.
class ColdPositionsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// While a rule is compared, its x and y follow as two more columns.
    enum Column { Number, X, Y, Difference, Ratio, ColumnCount };
    /// A cell with every digit, in any locale.
    static constexpr int fullTextRole = Qt::UserRole;
    /// A view hangs once its rows are 2³¹ pixels high.
    static constexpr int mostRows = 10'000;

    /// Only the pairs numbered below `shownPairs` are listed, where that has a value.
    void setSolution(const SolutionPtr& solution, std::optional<int> shownPairs = {});
    const std::optional<int>& shownPairs() const { return m_shownPairs; }
    /// Null for none.
    void setCompared(const SolutionPtr& compared);
    void setFirstNumber(const BigInt& number);
    const BigInt& firstNumber() const { return m_first; }

    Square pair(int row) const;
    std::optional<int> rowOf(const BigInt& number) const;

    /// A full table goes on past its last row; a shorter one holds all that may be shown.
    int exportableRows() const;
    /// Writes that many rows n x y, after the first `skipped`, in any thread. All but a b-file hold the
    /// compared pairs too.
    std::function<void(TableFormat, const TableWriter::Sink&, Progress&)> tableWriter(int skipped,
                                                                                      int count) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_compared ? ColumnCount + 2 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int countRows(const Solution* solution, const std::optional<int>& shownPairs) const;

    SolutionPtr m_solution;
    SolutionPtr m_compared;
    std::optional<int> m_shownPairs;
    BigInt m_first = 0;
    int m_rows = 0;
    mutable int m_pageStart = 0;
    mutable std::vector<Square> m_page;
};

} // namespace wythoff
