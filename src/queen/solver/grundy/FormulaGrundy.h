#pragma once

#include "queen/game/FormulaMoves.h"

namespace wythoff {

/// Row by row, as fillGeneralGrundy.
void fillFormulaGrundy(const FormulaMoves& moves, std::uint16_t* values, int width, int height,
                       Progress& progress);

} // namespace wythoff
