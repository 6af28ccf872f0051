#include "queen/solver/grundy/ValueScan.h"

#include <algorithm>

namespace wythoff {

namespace {

/// The lines that hold a square of one value. Mirror images share them, so only the upper half is kept.
struct ValueLines {
    std::vector<bool> rows;
    std::vector<bool> diagonals;
    std::size_t firstFreeDiagonal = 0;
};

} // namespace

// A square has the value g if it has no lower one, and no square of value g lies in its lines.
std::vector<std::uint32_t> rowsOfGrundyValue(int value, std::int64_t maxX, Progress& progress)
{
    const auto columns = static_cast<std::size_t>(maxX + 1);
    // Below a column's square, each earlier column rules out at most a row and a diagonal, and each lower
    // value one square.
    const std::size_t farthest = 3 * columns + value;
    requireMemory(4.0 * static_cast<double>(columns) + static_cast<double>(farthest) * (value + 1) / 4);
    std::vector<ValueLines> lines(value + 1, {std::vector<bool>(farthest), std::vector<bool>(farthest)});
    std::vector<std::uint32_t> found(columns);
    std::vector<std::size_t> lower;
    for (std::size_t x = 0; x < columns; ++x) {
        if (x % 4096 == 0)
            progress.report(static_cast<double>(x) / static_cast<double>(columns));
        lower.clear();
        for (ValueLines& own : lines) {
            if (own.rows[x])
                continue;
            while (own.diagonals[own.firstFreeDiagonal])
                ++own.firstFreeDiagonal;
            std::size_t y = x + own.firstFreeDiagonal;
            while (own.diagonals[y - x] || own.rows[y] ||
                   std::find(lower.begin(), lower.end(), y) != lower.end())
                ++y;
            own.rows[y] = own.diagonals[y - x] = true;
            lower.push_back(y);
            if (&own != &lines.back())
                continue;
            found[x] = static_cast<std::uint32_t>(y);
            if (y < columns)
                found[y] = static_cast<std::uint32_t>(x);
        }
    }
    return found;
}

} // namespace wythoff
