#pragma once

#include "queen/solver/Method.h"

namespace wythoff {

/// On whether a rule's cold squares are just those where a condition on x and y holds.
struct ClaimVerdict {
    enum class Kind { Proved, Different, SameInBox, Faulty };

    Kind kind = Kind::Proved;
    /// Where they differ, or where the condition cannot be worked out.
    Square square = {};
    bool isCold = false;
    /// Of the box that was searched.
    int side = 0;
};

constexpr int usualClaimSide = 1024;

/// A linear claim about a proved rule is decided. Any other is searched in a box of that side.
ClaimVerdict judgeClaim(const Rules& rules, const Method& method, const Formula& claim, int side,
                        Progress& progress);

} // namespace wythoff
