#pragma once

#include "common/math/Progress.h"
#include "queen/game/Movement.h"

namespace wythoff {

/// Writes the Grundy values of any movement to values[y · width + x].
void fillGeneralGrundy(const Movement& movement, std::uint16_t* values, int width, int height,
                       Progress& progress);

} // namespace wythoff
