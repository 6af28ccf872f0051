#pragma once

#include "classroom/lesson/Lesson.h"

namespace wythoff {

// The lessons that come with the program, in the current language.

/// The challenges are a lesson too, outside the course.
inline const QString challengesId = QStringLiteral("challenges");

/// The course, in order. An id is its file's name. Users' files hold it, so it stays when the lesson's number
/// changes.
QStringList shippedLessonIds();
std::vector<Lesson> shippedLessons();
/// No value for an id that the program lacks.
std::optional<Lesson> shippedLesson(const QString& id);

} // namespace wythoff
