#pragma once

#include "queen/scene/ShownAnswers.h"

namespace wythoff {

/// Why the square is cold or hot: by its options, by the rule's own descriptions and by its Grundy value, as
/// far as each is shown. Empty while verdicts are hidden.
Explanations explainSquare(const Variant& variant, const ShownAnswers& answers, const Square& square);

} // namespace wythoff
