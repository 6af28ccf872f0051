#include "queen/model/tables/PairTable.h"

#include "queen/model/tables/ColdPositionsModel.h"

namespace wythoff {

QList<QStringList> pairTableOf(const Snapshot& snapshot, const SolutionPtr& solution)
{
    constexpr int usualRows = 20;
    const DisplayState& display = snapshot.display;
    ColdPositionsModel pairs;
    pairs.setSolution(solution, display.sieveSteps > 0    ? display.sieveSteps
                                : snapshot.hasColdSquares ? usualRows
                                                          : display.listedPairs);
    QList<QStringList> table(pairs.rowCount() + 1);
    for (int column = 0; column < pairs.columnCount(); ++column) {
        table[0] << pairs.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        for (int row = 0; row < pairs.rowCount(); ++row)
            table[row + 1] << pairs.index(row, column).data().toString();
    }
    return table;
}

} // namespace wythoff
