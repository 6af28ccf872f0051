#include "queen/solver/analysis/FourDescriptions.h"

#include "queen/solver/Numeration.h"
#include "queen/solver/grundy/GrundyTable.h"

#include <algorithm>
#include <map>

namespace wythoff {
namespace {

void addWithMirror(Cell cell, int side, std::vector<Cell>& cells)
{
    if (cell.y >= side)
        return;
    cells.push_back(cell);
    if (cell.x != cell.y)
        cells.push_back({cell.y, cell.x});
}

std::vector<Cell> byBeatty(int side)
{
    std::vector<Cell> cells;
    for (BigInt n = 0; n < side; ++n) {
        const BigInt a = (n + sqrt(5 * n * n)) / 2;
        addWithMirror(toCell({a, a + n}), side, cells);
    }
    return cells;
}

std::vector<Cell> byGreed(int side)
{
    std::vector<Cell> cells;
    std::vector<bool> used(2 * static_cast<std::size_t>(side));
    for (int a = 0, n = 0; a < side; ++a) {
        if (used[a])
            continue;
        used[a + n] = true;
        addWithMirror({a, a + n++}, side, cells);
    }
    return cells;
}

std::vector<Cell> byFibonacciDigits(int side)
{
    const Numeration fibonacci = Numeration::fibonacci();
    std::vector<Cell> cells{{0, 0}};
    for (int a = 1; a < side; ++a) {
        const std::string digits = fibonacci.digits(a);
        if (trailingZeros(digits) % 2 == 0)
            addWithMirror({a, toMachine(fibonacci.value(digits + '0'))}, side, cells);
    }
    return cells;
}

} // namespace

std::vector<Cell> coldSquaresBy(Description description, int side, Progress& progress)
{
    progress.checkpoint();
    switch (description) {
    case Description::Beatty:
        return byBeatty(side);
    case Description::Greedy:
        return byGreed(side);
    case Description::Fibonacci:
        return byFibonacciDigits(side);
    case Description::Mex:
        return GrundyTable(Movement::queen(), side, side, progress).squaresWith(0);
    }
    return {};
}

bool DescriptionCheck::agreesWithGame(Description description) const
{
    return std::all_of(differences.begin(), differences.end(), [&](const Difference& difference) {
        return difference.named.at(static_cast<std::size_t>(description)) ==
               difference.named.at(static_cast<std::size_t>(Description::Mex));
    });
}

DescriptionCheck compareDescriptions(const std::array<std::vector<Cell>, 4>& sets)
{
    DescriptionCheck check;
    std::map<std::pair<std::int64_t, std::int64_t>, std::array<bool, 4>> named;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        check.counts[set] = sets[set].size();
        for (const Cell cell : sets[set])
            named[{cell.x, cell.y}][set] = true;
    }
    for (const auto& entry : named) {
        if (std::count(entry.second.begin(), entry.second.end(), false) > 0)
            check.differences.push_back({{entry.first.first, entry.first.second}, entry.second});
    }
    return check;
}

DescriptionCheck checkDescriptions(int side, Progress& progress)
{
    std::array<std::vector<Cell>, 4> sets;
    for (const Description description : {Description::Mex, Description::Beatty, Description::Greedy,
                                          Description::Fibonacci}) // First the one that may not fit.
        sets.at(static_cast<std::size_t>(description)) = coldSquaresBy(description, side, progress);
    return compareDescriptions(sets);
}

} // namespace wythoff
