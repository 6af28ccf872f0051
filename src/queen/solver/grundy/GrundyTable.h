#pragma once

#include "common/math/Progress.h"
#include "queen/game/Movement.h"

#include <memory>
#include <optional>

namespace wythoff {

/// The Grundy values of a rectangle at the corner. A value is at most x + y, as no game lasts longer.
class GrundyTable {
public:
    using Value = std::uint16_t;
    /// Stands on squares that are off the board.
    static constexpr Value none = UINT16_MAX;
    static constexpr int longestSide = 32'767;

    GrundyTable(const Movement& movement, int width, int height, Progress& progress);

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool covers(const Square& square) const
    {
        return square.x >= 0 && square.y >= 0 && square.x < m_width && square.y < m_height &&
               (!m_horizon || square.x + square.y < *m_horizon);
    }
    Value at(std::int64_t x, std::int64_t y) const
    {
        return m_folded && y > x ? m_values[x * m_stride + y] : m_values[y * m_stride + x];
    }
    Value at(const Square& square) const { return at(toMachine(square.x), toMachine(square.y)); }
    /// In no particular order.
    std::vector<Cell> squaresWith(int value) const;

    /// A copy that covers only the squares with a smaller x + y, and has `none` on the others.
    GrundyTable nearerThan(Cell cell) const;

private:
    explicit GrundyTable(int side);

    std::optional<int> m_horizon;
    int m_width;
    int m_height;
    /// Only the half with y ≤ x is stored.
    bool m_folded;
    int m_stride;
    // Not a vector, which would touch the unused half.
    std::unique_ptr<Value[]> m_values; // NOLINT(modernize-avoid-c-arrays)
};

using GrundyPtr = std::shared_ptr<const GrundyTable>;

/// G(x + period, y) = G(x, y) + shift for every x from `start` to the table's edge.
struct AdditivePeriod {
    int period;
    int start;
    int shift;
};

/// The least period that holds over the row's last half and repeats four times there. An observation,
/// not a proof.
std::optional<AdditivePeriod> observePeriod(const GrundyTable& table, int row);

} // namespace wythoff
