#pragma once

#include "gallery/values/ValueTable.h"

namespace wythoff::gallery {

/// What a game is worth to each side if every move costs a tax.
struct Thermograph {
    struct Corner {
        Dyadic tax;
        /// Where play stops if Left begins, and if Right does.
        std::array<Dyadic, 2> stops;
    };

    /// Throws PastLimit.
    static Thermograph of(ValueTable& table, Value value);

    Dyadic stop(Side side, Dyadic tax) const;
    Dyadic mean() const { return corners.back().stops[0]; }

    /// From a tax of 0 up to where the walls meet. Between them the walls are straight.
    std::vector<Corner> corners;
    /// Below 0 for a number.
    Dyadic temperature;
};

} // namespace wythoff::gallery
