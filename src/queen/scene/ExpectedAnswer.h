#pragma once

#include "queen/scene/Lesson.h"
#include "queen/solver/Judge.h"

namespace wythoff {

/// The step's own expected answer, or else the solution of its task in a sentence. Empty if it has neither.
/// The judge is of the step's rule.
QString expectedAnswer(const LessonStep& step, const Judge& judge);

/// The slope of the beam, upper or lower, that is nearest to the guess. No value without beams.
std::optional<double> nearestBeamSlope(const Solution& solution, double guess);

} // namespace wythoff
