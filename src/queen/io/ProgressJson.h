#pragma once

#include "queen/io/SceneJson.h"
#include "queen/scene/LessonProgress.h"

namespace wythoff {

QJsonObject toJson(const Situation& situation);
Situation readSituation(const JsonValue& json, Progress& progress);

QJsonObject toJson(const LessonProgress& kept);
LessonProgress readLessonProgress(const JsonValue& json, Progress& progress);

} // namespace wythoff
