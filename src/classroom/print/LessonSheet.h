#pragma once

#include "classroom/lesson/Lesson.h"
#include "classroom/print/Sheet.h"

namespace wythoff {

/// The steps that ask something, or all if none does.
std::vector<LessonStep> stepsForPupils(const Lesson& lesson);

using StepPicture = std::function<Figure(const LessonStep&, const QSizeF&, const Look&)>;

/// Each step's board and caption, with room for the reply. No answer or note is on it.
Figure lessonSheet(const QString& title, const std::vector<LessonStep>& steps, int firstNumber,
                   QPageSize::PageSizeId paper, const StepPicture& pictureOf);

} // namespace wythoff
