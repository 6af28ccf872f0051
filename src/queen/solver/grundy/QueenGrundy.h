#pragma once

#include "common/math/Progress.h"

#include <cstdint>

namespace wythoff {

/// The best kernel uses AVX2 where the processor has it.
enum class GrundyKernel { Best, Portable };

/// Writes the Grundy values of Wythoff's game for y ≤ x to values[y · width + x]. Needs height ≤ width.
void fillQueenGrundy(std::uint16_t* values, int width, int height, Progress& progress,
                     GrundyKernel choice = GrundyKernel::Best);

} // namespace wythoff
