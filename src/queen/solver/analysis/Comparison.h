#pragma once

#include "common/math/Progress.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Where two rules' cold squares first part, going outward from the corner in growing boxes.
struct Comparison {
    /// The one with the least larger coordinate; an upper square before a lower one.
    std::optional<Square> firstDifference;
    bool coldInFirst = false;
    /// The side of the box that was searched.
    std::int64_t side = 0;
    /// They have one automaton, so they are the same everywhere.
    bool isProved = false;
};

Comparison compareSolutions(const Solution& first, const Solution& second, std::int64_t mostSide,
                            Progress& progress);

} // namespace wythoff
