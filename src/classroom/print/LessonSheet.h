#pragma once

#include "classroom/lesson/Boards.h"
#include "classroom/print/Sheet.h"

namespace wythoff {

/// The steps that ask something, or all if none does.
std::vector<LessonStep> stepsForPupils(const Lesson& lesson);

using StepPicture = std::function<Figure(const LessonStep&, const QSizeF&, const Look&)>;

/// Each step's board and caption, with room for the reply. A game's rules come before its first step.
/// No answer or note is on it, and a picture that could answer another step's task is on another page.
Figure lessonSheet(const QString& title, const std::vector<LessonStep>& steps, int firstNumber,
                   QPageSize::PageSizeId paper, const Boards& boards, const StepPicture& pictureOf);

} // namespace wythoff
