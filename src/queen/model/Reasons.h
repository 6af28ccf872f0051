#pragma once

#include "queen/model/Solutions.h"
#include "queen/model/Stage.h"

namespace wythoff {

/// Why the square is cold or hot: by its options, and, as far as the stage may tell them, by the rule's
/// own descriptions and by its Grundy value.
Explanations explainSquare(const Solutions& solutions, const Square& square, const Stage& stage);

} // namespace wythoff
