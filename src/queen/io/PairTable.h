#pragma once

#include "common/files/TableWriter.h"
#include "queen/solver/Solution.h"

namespace wythoff {

/// Rows n x y for the cold pairs from number `first` on.
void writePairs(TableWriter& table, const Solution& solution, BigInt first, BigInt count, Progress& progress);
/// The same with the x and y of another rule's pair of that number, which are empty where it is not known.
void writePairsBeside(TableWriter& table, const Solution& solution, const Solution& other, BigInt first,
                      int count, Progress& progress);

} // namespace wythoff
