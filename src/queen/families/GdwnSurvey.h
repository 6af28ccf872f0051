#pragma once

#include "queen/families/Variant.h"

namespace wythoff {

/// What the extra slide (p, q) does to Wythoff's cold squares.
enum class GdwnOutcome { SameAsWythoff, OneBeam, Splits };

Variant gdwnVariant(int p, int q);

/// Computed from the columns up to maxX. Short ranges mislead; usualBeamRange suffices for q ≤ 13.
GdwnOutcome observeGdwn(int p, int q, std::int64_t maxX, Progress& progress);

/// Larsson's conjecture. Its SameAsWythoff cases, and the split of (1, 2), are proved.
GdwnOutcome predictGdwn(int p, int q);

} // namespace wythoff
