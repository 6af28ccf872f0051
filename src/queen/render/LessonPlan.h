#pragma once

#include "queen/scene/Lesson.h"

namespace wythoff {

// For the teacher, as HTML for the screen and for paper. A lesson's own texts are escaped.

/// A table of each step's caption, expected answer and notes.
QString lessonPlanHtml(const Lesson& lesson);
/// The timetable for the course's first three lessons, and then their plans.
QString fortyFiveMinutePlanHtml(const std::vector<Lesson>& course);

} // namespace wythoff
