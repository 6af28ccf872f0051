#include "queen/io/PairTable.h"

#include <algorithm>

namespace wythoff {

void writePairs(TableWriter& table, const Solution& solution, BigInt first, BigInt count, Progress& progress)
{
    const BigInt total = count;
    std::vector<Cell> cells;
    std::vector<TableWriter::MachinePair> pairs;
    while (count > 0) {
        progress.report(1 - quotient(count, total));
        cells.resize(clampToMachine(count, 0, bitCount(first) > 1000 ? 16 : 2048));
        if (fitsMachine(first) && solution.machinePairs(toMachine(first), cells)) {
            pairs.resize(cells.size());
            std::transform(cells.begin(), cells.end(), pairs.begin(), [](Cell cell) {
                return std::array{cell.x, cell.y};
            });
            table.numberedPairs(toMachine(first), pairs);
        } else {
            BigInt number = first;
            for (const Square& pair : solution.pairs(first, static_cast<int>(cells.size())))
                table.row({BigInt(number++).get_str(), pair.x.get_str(), pair.y.get_str()});
        }
        first += big(std::ssize(cells));
        count -= big(std::ssize(cells));
    }
}

} // namespace wythoff
