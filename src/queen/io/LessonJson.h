#pragma once

#include "queen/io/SceneJson.h"
#include "queen/scene/Lesson.h"

namespace wythoff {

QJsonObject toJson(const Lesson& lesson);
Lesson readLesson(const JsonValue& json, Progress& progress);

/// The oldest version of the format that holds all of the lesson.
int leastVersion(const Lesson& lesson);

} // namespace wythoff
