#pragma once

#include "queen/game/FormulaMoves.h"

namespace wythoff {

/// Keeps those of the squares that are cold in the game played on these squares alone. Each column is `words`
/// words.
void keepCold(std::span<std::uint64_t> squares, int words, const FormulaMoves::Bitmap& moves,
              const std::function<void(int column)>& report);

} // namespace wythoff
