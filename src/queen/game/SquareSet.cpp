#include "queen/game/SquareSet.h"

#include "queen/game/automata/MoveTargets.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace wythoff {
namespace {

/// The first row from that one on whose bit is set; past the column if there is none.
std::int64_t nextRow(std::span<const std::uint64_t> column, std::int64_t row)
{
    for (; row / 64 < std::ssize(column); row = (row | 63) + 1) {
        if (const std::uint64_t rest = column[row / 64] >> row % 64; rest != 0)
            return row + std::countr_zero(rest);
    }
    return INT64_MAX;
}

} // namespace

void SquareSet::Grid::keepIf(const std::function<bool(Cell)>& stays)
{
    for (std::int64_t x = 0; x < columns(); ++x) {
        const std::span<std::uint64_t> bits = column(x);
        for (std::int64_t y = nextRow(bits, 0); y < INT64_MAX; y = nextRow(bits, y + 1)) {
            if (!stays({x, y}))
                bits[y / 64] ^= std::uint64_t{1} << y % 64;
        }
    }
}

SquareSet::SquareSet(Grid grid)
{
    std::vector<std::int64_t> before{0};
    for (std::int64_t x = 0; x < grid.columns(); ++x) {
        std::int64_t count = before.back();
        for (const std::uint64_t word : grid.column(x))
            count += word == 0 ? 0 : std::popcount(word);
        before.push_back(count);
    }
    m_grid = std::make_shared<const CountedGrid>(CountedGrid{std::move(grid), std::move(before)});
}

SquareSet SquareSet::of(std::vector<Square> squares)
{
    Rays rays;
    rays.reserve(squares.size());
    for (Square& square : squares)
        rays.push_back({std::move(square), {}, 1});
    return rays;
}

BigInt SquareSet::count() const
{
    return m_targets ? m_targets->count() : m_grid ? big(m_grid->before.back()) : squareCount(m_rays);
}

Sighting SquareSet::sight(const Region& region, std::size_t most) const
{
    return m_targets ? m_targets->sight(region, most) : Sighting();
}

bool SquareSet::contains(const Square& square) const
{
    if (m_targets)
        return m_targets->contains(square);
    if (!m_grid)
        return std::any_of(m_rays.begin(), m_rays.end(),
                           [&](const Ray& ray) { return ray.indexOf(square).has_value(); });
    if (square.smaller() < 0 || square.x >= big(grid()->columns()) || !fitsMachine(square.y))
        return false;
    const Cell cell = toCell(square);
    return nextRow(grid()->column(cell.x), cell.y) == cell.y;
}

Square SquareSet::at(const BigInt& index) const
{
    if (!m_grid)
        return m_targets ? m_targets->at(index) : squareAt(m_rays, index);
    const std::vector<std::int64_t>& before = m_grid->before;
    const std::int64_t x =
        std::upper_bound(before.begin(), before.end(), toMachine(index)) - before.begin() - 1;
    std::int64_t y = -1;
    for (std::int64_t passed = before[x]; passed <= toMachine(index); ++passed)
        y = nextRow(grid()->column(x), y + 1);
    return Cell{x, y}.square();
}

void SquareSet::forEach(const std::function<bool(const Square&)>& visit) const
{
    for (BigInt index = 0; m_targets && index < count() && visit(at(index));)
        ++index;
    for (const Ray& ray : m_rays) {
        for (BigInt index = 0; index < ray.count; ++index) {
            if (!(index == 0 ? visit(ray.first) : visit(ray.at(index))))
                return;
        }
    }
    for (std::int64_t x = 0; m_grid && x < grid()->columns(); ++x) {
        const std::span<const std::uint64_t> column = grid()->column(x);
        for (std::int64_t y = nextRow(column, 0); y < INT64_MAX; y = nextRow(column, y + 1)) {
            if (!visit(Cell{x, y}.square()))
                return;
        }
    }
}

std::vector<Square> SquareSet::first(std::size_t most) const
{
    std::vector<Square> squares;
    forEach([&](const Square& square) {
        if (squares.size() < most)
            squares.push_back(square);
        return squares.size() < most;
    });
    return squares;
}

std::vector<Square> SquareSet::ends() const
{
    std::vector<Square> squares;
    if (m_targets && !empty())
        return {at(0), at(count() - 1)};
    squares.reserve(m_rays.size());
    for (const Ray& ray : m_rays)
        squares.push_back(ray.first);
    for (std::int64_t x = 0; m_grid && x < grid()->columns(); ++x) {
        const std::span<const std::uint64_t> column = grid()->column(x);
        const auto last =
            std::find_if(column.rbegin(), column.rend(), [](std::uint64_t word) { return word != 0; });
        if (last == column.rend())
            continue;
        const std::int64_t highest = 64 * (column.rend() - last) - 1 - std::countl_zero(*last);
        if (const std::int64_t lowest = nextRow(column, 0); lowest < highest)
            squares.push_back(Cell{x, lowest}.square());
        squares.push_back(Cell{x, highest}.square());
    }
    return squares;
}

std::vector<Cell> SquareSet::cellsIn(const Region& region, std::size_t most) const
{
    std::vector<Cell> cells;
    if (!m_grid)
        return cells;
    const std::int64_t rows = 64 * std::ssize(grid()->column(0));
    const Cell low{clampToMachine(region.low.x, 0, grid()->columns()), clampToMachine(region.low.y, 0, rows)};
    const Cell high{clampToMachine(region.high.x, -1, grid()->columns() - 1),
                    clampToMachine(region.high.y, -1, rows - 1)};
    for (int shift = 0; shift == 0 || cells.size() > most; ++shift) {
        cells.clear();
        // For each row of blocks, the column of blocks in which it last got a square.
        std::vector<std::int64_t> taken((rows >> shift) + 1, -1);
        for (std::int64_t x = low.x; x <= high.x && cells.size() <= most; ++x) {
            const std::span<const std::uint64_t> column = grid()->column(x);
            for (std::int64_t y = nextRow(column, low.y); y <= high.y;
                 y = nextRow(column, ((y >> shift) + 1) << shift)) {
                if (std::exchange(taken[y >> shift], x >> shift) != x >> shift)
                    cells.push_back({x, y});
            }
        }
    }
    return cells;
}

} // namespace wythoff
