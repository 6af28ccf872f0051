#include "gallery/solver/Cells.h"

#include <algorithm>
#include <cstdlib>

namespace wythoff::gallery {

bool Cell::touches(const Cell& other) const
{
    return std::abs(row - other.row) + std::abs(column - other.column) == 1;
}

int indexIn(const Cells& cells, const Cell& cell)
{
    const auto found = std::lower_bound(cells.begin(), cells.end(), cell);
    return found != cells.end() && *found == cell ? static_cast<int>(found - cells.begin()) : -1;
}

std::vector<Cells> regionsOf(const Cells& cells, std::span<const Cell> steps)
{
    std::vector<Cells> regions;
    std::vector<bool> seen(cells.size());
    for (std::size_t first = 0; first < cells.size(); ++first) {
        if (seen[first])
            continue;
        seen[first] = true;
        Cells region{cells[first]};
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Cell step : steps) {
                const int index = indexIn(cells, region[next] + step);
                if (index >= 0 && !seen[index]) {
                    seen[index] = true;
                    region.push_back(cells[index]);
                }
            }
        }
        std::sort(region.begin(), region.end());
        if (region.size() > 1)
            regions.push_back(std::move(region));
    }
    return regions;
}

Bounds boundsOf(const Cells& cells)
{
    if (cells.empty())
        return {};
    const auto [left, right] =
        std::minmax_element(cells.begin(), cells.end(),
                            [](const Cell& one, const Cell& other) { return one.column < other.column; });
    return {{cells.front().row, left->column},
            {cells.back().row - cells.front().row + 1, right->column - left->column + 1}};
}

int blocksOf(const Cells& cells)
{
    return static_cast<int>(std::count_if(cells.begin(), cells.end(), [&](const Cell& cell) {
        return std::min({indexIn(cells, cell + Cell{0, 1}), indexIn(cells, cell + Cell{1, 0}),
                         indexIn(cells, cell + Cell{1, 1})}) >= 0;
    }));
}

Cells shiftedToCorner(Cells cells)
{
    const Cell corner = boundsOf(cells).corner;
    for (Cell& cell : cells)
        cell = {cell.row - corner.row, cell.column - corner.column};
    return cells;
}

Cell doubledCentreOf(const Cells& cells)
{
    return {cells.front().row + cells.back().row, cells.front().column + cells.back().column};
}

// A half turn reverses the order of the cells.
HalfTurn halfTurnOf(const Cells& cells)
{
    if (cells.empty() || cells.size() % 2 != 0)
        return HalfTurn::Fails;
    const Cell sum = doubledCentreOf(cells);
    bool isFlawed = false;
    for (std::size_t index = 0; index < cells.size() / 2; ++index) {
        const Cell& image = cells[cells.size() - 1 - index];
        if (cells[index].row + image.row != sum.row || cells[index].column + image.column != sum.column)
            return HalfTurn::Fails;
        isFlawed = isFlawed || cells[index].touches(image);
    }
    return isFlawed ? HalfTurn::Flawed : HalfTurn::Pairs;
}

bool quarterTurnPairs(const Cells& cells)
{
    if (halfTurnOf(cells) == HalfTurn::Fails)
        return false;
    const Cell centre = doubledCentreOf(cells);
    const int rows = centre.row;
    const int columns = centre.column;
    return (rows + columns) % 2 == 0 && std::all_of(cells.begin(), cells.end(), [&](const Cell& cell) {
               return indexIn(cells, {(rows - columns) / 2 + cell.column, (rows + columns) / 2 - cell.row}) >=
                      0;
           });
}

} // namespace wythoff::gallery
