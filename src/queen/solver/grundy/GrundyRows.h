#pragma once

#include "common/math/Progress.h"
#include "queen/game/Square.h"

#include <memory>
#include <vector>

namespace wythoff {

/// Some of the lowest rows of Wythoff's Grundy values, for every x. By symmetry they are its first columns
/// too.
class GrundyRows {
public:
    static constexpr int highestRow = 200;
    /// Of those that the window keeps. They take a moment, and a few megabytes.
    static constexpr int lastEdgeRow = 63;

    /// G(x + length, y) = G(x, y) + length for every x from `start` on. Both are the least.
    struct Period {
        int length;
        int start;
    };

    /// Keeps the rows from `first` to `last`.
    GrundyRows(int first, int last, Progress& progress);

    int last() const { return m_first + static_cast<int>(m_offsets.size()) - 1; }
    bool covers(const Square& square) const
    {
        return square.smaller() >= m_first && square.smaller() <= last();
    }
    /// The value less the larger pile.
    int offsetAt(const Square& square) const;
    int offsetAt(Cell cell) const;
    /// A machine integer from which every row goes on as it does from that pile.
    std::int64_t standIn(const BigInt& pile) const;
    BigInt at(const Square& square) const { return square.larger() + offsetAt(square); }
    Period periodOf(int row) const;

private:
    int m_first;
    /// By row and by x: G(x, y) − x, up to the end of a period.
    std::vector<std::vector<std::int16_t>> m_offsets;
    /// Of all the rows together.
    int m_period = 0;
};

using GrundyRowsPtr = std::shared_ptr<const GrundyRows>;

} // namespace wythoff
