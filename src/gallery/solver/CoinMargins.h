#pragma once

#include "common/math/Progress.h"

#include <array>
#include <cstdint>
#include <span>

namespace wythoff::gallery {

/// The mover's total less the opponent's under best play, after taking the first coin and after taking the
/// last. The row is not empty.
std::array<std::int64_t, 2> marginsByEnd(std::span<const std::int64_t> coins, Progress& progress);

} // namespace wythoff::gallery
