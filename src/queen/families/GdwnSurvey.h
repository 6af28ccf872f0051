#pragma once

#include "queen/families/Variant.h"

namespace wythoff {

/// What the extra slide (p, q) does to Wythoff's cold squares.
/// Only a range below the usual one leaves it NotKnown.
enum class GdwnOutcome { SameAsWythoff, OneBeam, Splits, NotKnown };

Variant gdwnVariant(int p, int q);

struct GdwnFinding {
    /// (p, q)
    Step slide;
    GdwnOutcome outcome;
    std::vector<Beam> beams;
};

constexpr int largestSurveyQ = largestParameter;

/// Sieved up to maxX, even where the outcome is proved.
GdwnFinding examineGdwn(Step slide, std::int64_t maxX, Progress& progress);
/// The same on all cores.
std::vector<GdwnFinding> examineGdwn(const std::vector<Step>& slides, std::int64_t maxX, Progress& progress);
/// Every p < q, in order of q, then p.
std::vector<Step> gdwnSlides(int largestQ);

/// Larsson's conjecture. Its SameAsWythoff cases, and the split of (1, 2), are proved.
GdwnOutcome predictGdwn(int p, int q);

} // namespace wythoff
