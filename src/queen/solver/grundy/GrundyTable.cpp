#include "queen/solver/grundy/GrundyTable.h"

#include "queen/solver/grundy/FormulaGrundy.h"
#include "queen/solver/grundy/GeneralGrundy.h"
#include "queen/solver/grundy/QueenGrundy.h"

#include <algorithm>
#include <cassert>

namespace wythoff {

GrundyTable::GrundyTable(const Movement& movement, int width, int height, Progress& progress)
    : m_width(width), m_height(height), m_folded(movement == Movement::queen()),
      m_stride(m_folded ? std::max(width, height) : width)
{
    assert(width > 0 && height > 0 && width <= longestSide && height <= longestSide);
    const int rows = m_folded ? std::min(width, height) : height;
    requireMemory(2.0 * m_stride * rows + (m_folded ? 0.5 * m_stride * m_stride : 0));
    m_values.reset(new Value[static_cast<std::size_t>(m_stride) * rows]); // NOLINT(modernize-make-unique)
    if (m_folded)
        fillQueenGrundy(m_values.get(), m_stride, rows, progress);
    else if (movement.formula() != nullptr)
        fillFormulaGrundy(*movement.formula(), m_values.get(), width, height, progress);
    else
        fillGeneralGrundy(movement, m_values.get(), width, height, progress);
}

GrundyTable::GrundyTable(int side)
    : m_width(side), m_height(side), m_folded(false), m_stride(side),
      m_values(new Value[static_cast<std::size_t>(side) * side])
{
}

GrundyTable GrundyTable::nearerThan(Cell cell) const
{
    const int horizon = static_cast<int>(cell.x + cell.y);
    GrundyTable part(std::min({horizon + 1, m_width, m_height}));
    part.m_horizon = horizon;
    for (std::int64_t y = 0; y < part.m_height; ++y) {
        for (std::int64_t x = 0; x < part.m_width; ++x)
            part.m_values[y * part.m_stride + x] = x + y < horizon ? at(x, y) : none;
    }
    return part;
}

std::vector<Cell> GrundyTable::squaresWith(int value) const
{
    std::vector<Cell> cells;
    const auto add = [&](Cell cell) {
        if (cell.x < m_width && cell.y < m_height)
            cells.push_back(cell);
    };
    for (std::int64_t y = 0; y < (m_folded ? std::min(m_width, m_height) : m_height); ++y) {
        const Value* row = &m_values[y * m_stride];
        for (std::int64_t x = m_folded ? y : 0; x < m_stride; ++x) {
            if (row[x] != value)
                continue;
            add({x, y});
            if (m_folded && x != y)
                add({y, x});
        }
    }
    return cells;
}

std::optional<AdditivePeriod> observePeriod(const GrundyTable& table, int row)
{
    const int width = table.width();
    if (width < 4 * row + 16) // Near the diagonal, short runs look like periods.
        return std::nullopt;
    for (int period = 1; period <= width / 8; ++period) {
        const int shift = table.at(width - 1, row) - table.at(width - 1 - period, row);
        int start = width - period;
        while (start > 0 && table.at(start - 1 + period, row) == table.at(start - 1, row) + shift)
            --start;
        if (start <= width / 2)
            return AdditivePeriod{period, start, shift};
    }
    return std::nullopt;
}

} // namespace wythoff
