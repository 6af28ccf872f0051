#pragma once

#include "queen/solver/Method.h"

namespace wythoff {

/// Ever larger boxes of a set's squares, to guess from.
struct GuessData {
    std::vector<std::int64_t> sides;
    /// No value if there would be too many.
    std::function<std::optional<std::vector<Cell>>(std::int64_t side, Progress&)> cellsIn;
};

GuessData coldSquareData(const Rules& rules, const Method& method);
GuessData grundyValueData(const Movement& movement, int value);

} // namespace wythoff
