#pragma once

#include "common/math/Progress.h"

#include <cstdint>

namespace wythoff {

/// Writes the Grundy values of Wythoff's game for y ≤ x to values[y · width + x]. Needs height ≤ width.
void fillQueenGrundy(std::uint16_t* values, int width, int height, Progress& progress);

} // namespace wythoff
