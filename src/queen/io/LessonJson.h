#pragma once

#include "queen/io/SceneJson.h"
#include "queen/scene/Lesson.h"

namespace wythoff {

QJsonObject toJson(const Lesson& lesson);
Lesson readLesson(const JsonField& json, Progress& progress);

} // namespace wythoff
