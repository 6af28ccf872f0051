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

void writePairsBeside(TableWriter& table, const Solution& solution, const Solution& other, BigInt first,
                      int count, Progress& progress)
{
    constexpr int block = 256;
    for (int done = 0; done < count; done += block) {
        progress.report(static_cast<double>(done) / count);
        const int length = std::min(block, count - done);
        const auto known =
            static_cast<int>(clampToMachine(other.pairCount().value_or(first + length) - first, 0, length));
        const std::vector<Square> own = solution.pairs(first, length);
        const std::vector<Square> beside = known > 0 ? other.pairs(first, known) : std::vector<Square>();
        for (int row = 0; row < length; ++row)
            table.row({BigInt(first++).get_str(), own[row].x.get_str(), own[row].y.get_str(),
                       row < known ? beside[row].x.get_str() : "",
                       row < known ? beside[row].y.get_str() : ""});
    }
}

} // namespace wythoff
