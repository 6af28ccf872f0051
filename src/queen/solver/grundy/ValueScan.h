#pragma once

#include "common/math/Progress.h"

#include <cstdint>
#include <vector>

namespace wythoff {

constexpr int highestScannedValue = 100;

/// For each column of Wythoff's game up to maxX, the row of its one square with that Grundy value.
std::vector<std::uint32_t> rowsOfGrundyValue(int value, std::int64_t maxX, Progress& progress);

} // namespace wythoff
