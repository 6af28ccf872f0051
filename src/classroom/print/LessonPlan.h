#pragma once

#include "classroom/lesson/Boards.h"

namespace wythoff {

// For the teacher, as HTML for the screen and for paper. A lesson's own texts are escaped.

/// A table of each step's caption, expected answer and notes. It may have to solve, so it blocks.
/// The steps are numbered from `firstNumber`.
QString lessonPlanHtml(const Lesson& lesson, const Boards& boards, Progress& progress, int firstNumber = 1);
/// The timetable for the queen's first three lessons, with which `course` must begin, and then their plans.
QString fortyFiveMinutePlanHtml(const std::vector<Lesson>& course, const Boards& boards, Progress& progress);

} // namespace wythoff
