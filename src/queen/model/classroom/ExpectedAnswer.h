#pragma once

#include "classroom/lesson/LessonBoard.h"
#include "queen/scene/Scene.h"
#include "queen/solver/Judge.h"

namespace wythoff {

/// The solution of a task that is done on the board, in a sentence. The judge is of the scene's rule.
QString expectedAnswer(Task task, const Scene& scene, const Judge& judge);
/// The same for any steps, with judges of its own.
LessonBoard::Answerer makeAnswerer();

/// A guessed slope is right within this share of a beam's.
constexpr double slopeTolerance = 0.02;

/// Of the beams, upper and lower.
std::vector<double> beamSlopes(const Solution& solution);
/// The slope of the beam, upper or lower, that is nearest to the guess. No value without beams.
std::optional<double> nearestBeamSlope(const Solution& solution, double guess);

} // namespace wythoff
