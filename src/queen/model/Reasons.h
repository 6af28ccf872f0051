#pragma once

#include "queen/model/Solutions.h"
#include "queen/model/Stage.h"

namespace wythoff {

/// Why the square is cold or hot: by its options, by the rule's own descriptions and by its Grundy value, as
/// far as each is shown. Empty while verdicts are hidden.
Explanations explainSquare(const Variant& variant, const ShownAnswers& answers, const Square& square);

inline Explanations explainSquare(const Solutions& solutions, const Square& square, const Stage& stage)
{
    return explainSquare(solutions.variant(), solutions.shownUnder(stage.staging()), square);
}

} // namespace wythoff
