#pragma once

#include "common/files/TableWriter.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Rows n x y for the cold pairs from number `first` on.
void writePairs(TableWriter& table, const Solution& solution, BigInt first, BigInt count, Progress& progress);

} // namespace wythoff
