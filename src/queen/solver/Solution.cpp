#include "queen/solver/Solution.h"

#include <algorithm>

namespace wythoff {
namespace {

std::vector<Square> sortedOnce(std::vector<Square> squares)
{
    std::sort(squares.begin(), squares.end());
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

} // namespace

BigInt Reach::boundFor(const Square& square) const
{
    if (shape == Shape::Everywhere)
        return 0;
    return shape == Shape::Strips ? square.smaller() : square.larger();
}

std::vector<std::int64_t> membersAmong(const Beam& beam, const BigInt& first, const BigInt& end, int most)
{
    if (!beam.members)
        return {};
    const auto placeOf = [&](const BigInt& number) {
        return std::lower_bound(beam.members->begin(), beam.members->end(),
                                clampToMachine(number, 0, INT32_MAX));
    };
    const std::span<const std::int64_t> all(placeOf(first), placeOf(std::max(first, end)));
    std::vector<std::int64_t> some(std::min<std::size_t>(all.size(), most));
    for (std::int64_t index = 0; index < std::ssize(some); ++index)
        some[index] = all[index * std::ssize(all) / std::ssize(some)];
    return some;
}

Spot spotIn(const Region& region, const Square& square)
{
    return {quotient(square.x - region.low.x, region.width()),
            quotient(square.y - region.low.y, region.height())};
}

Heat Solution::heat(const Square& square) const
{
    if (!m_reach.covers(square))
        return Heat::Unknown;
    return square.smaller() >= 0 && isCold(square) ? Heat::Cold : Heat::Hot;
}

std::vector<Square> Solution::coldOptions(const Movement& movement, const Square& from) const
{
    if (!m_reach.covers(from))
        return {};
    std::vector<Square> squares = coldCandidates(movement, from);
    std::erase_if(squares, [&](const Square& to) { return !movement.allows(from, to); });
    movement.forEachSpecialOption(from.x, from.y, [&](const BigInt& x, const BigInt& y) {
        if (isCold({x, y}))
            squares.push_back({x, y});
    });
    return sortedOnce(std::move(squares));
}

std::vector<Square> Solution::coldIn(const Region& region) const
{
    return region.isEmpty() ? std::vector<Square>() : sortedOnce(collect(region));
}

std::optional<BigInt> Solution::pairCount() const
{
    const std::optional<BigInt> columns = numberedColumns();
    return columns ? std::optional(pairsBefore(*columns)) : std::nullopt;
}

std::optional<BigInt> Solution::pairNumber(const Square& square) const
{
    const Square upper = square.upper();
    const std::optional<BigInt> columns = numberedColumns();
    if (heat(upper) != Heat::Cold || heat(square) != Heat::Cold || (columns && upper.x >= *columns))
        return std::nullopt;
    const BigInt first = pairsBefore(upper.x);
    const BigInt count = pairsBefore(upper.x + 1) - first;
    const std::vector<Square> column = pairs(first, static_cast<int>(toMachine(count)));
    return first + big(std::find(column.begin(), column.end(), upper) - column.begin());
}

std::vector<Square> StoredSolution::pairs(const BigInt& first, int count) const
{
    std::vector<Cell> cells(count);
    machinePairs(toMachine(first), cells);
    std::vector<Square> squares;
    squares.reserve(cells.size());
    for (const Cell cell : cells)
        squares.push_back(cell.square());
    return squares;
}

} // namespace wythoff
