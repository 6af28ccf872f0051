#pragma once

#include "queen/game/Rules.h"

namespace wythoff {

/// The cold squares of a box for a formula with x or y, as bits: each column is (side + 63) / 64 words.
std::vector<std::uint64_t> searchEachSquare(const Rules& rules, int side, Progress& progress);

} // namespace wythoff
