#pragma once

#include "queen/solver/proof/SquareLanguage.h"

#include <span>

namespace wythoff {

/// An automaton's squares on and above the diagonal, numbered from 0 in order of x and then y.
class NumberedPairs {
public:
    /// Throws PastLimit and Cancelled.
    NumberedPairs(const Automaton& squares, const PlaceValues& places, Budget& budget);

    /// As for Solution::numberedColumns.
    const std::optional<BigInt>& columns() const { return m_columns; }
    BigInt before(const BigInt& x) const
    {
        return m_language->countBefore(std::min(x, m_columns.value_or(x)), m_spare);
    }
    std::vector<Square> pairs(const BigInt& first, int count) const;
    bool machinePairs(std::int64_t first, std::span<Cell> out) const;
    /// Whether they go on for ever, within some fixed distance of the line y = x; or with `isSteep`, of the
    /// line whose slope is the limit of U(n + 1)/U(n).
    bool followLine(bool isSteep) const;

private:
    /// The columns that hold those pairs, and how many pairs of the first column to pass over.
    std::pair<Region, BigInt> regionOf(const BigInt& first, int count) const;

    const PlaceValues& m_places;
    std::optional<SquareLanguage> m_language;
    std::optional<BigInt> m_columns;
    /// No row has more digits than its column and this.
    int m_spare = 0;
};

} // namespace wythoff
