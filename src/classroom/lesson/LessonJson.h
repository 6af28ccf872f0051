#pragma once

#include "classroom/lesson/Lesson.h"
#include "common/files/JsonField.h"
#include "common/math/Progress.h"

namespace wythoff {

constexpr auto lessonFormat = "wythoff-lesson";
constexpr int lessonVersion = 3;
/// The whole program, kept for its next start.
constexpr auto stateFormat = "wythoff-state";
constexpr int stateVersion = 3;

/// Gets a step and its place in the file. Throws InputError unless the step's page can show it.
using StepCheck = std::function<void(const LessonStep&, const JsonField&)>;

/// As files have it.
QString taskName(Task task);
QJsonObject toJson(const Lesson& lesson);
Lesson readLesson(const JsonField& json, const StepCheck& check, Progress& progress);

} // namespace wythoff
