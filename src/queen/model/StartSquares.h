#pragma once

#include "queen/families/Variant.h"

#include <random>

namespace wythoff {

/// Random squares near the corner, about `size` across, from which a move is possible and the position
/// has that heat. Where the rule's corner lies beyond a quick solve, the heat cannot be promised.
std::vector<Square> randomQueens(const Variant& variant, int count, int size, Heat heat,
                                 std::mt19937_64& random);

} // namespace wythoff
