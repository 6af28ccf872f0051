#pragma once

#include "queen/io/SceneJson.h"
#include "queen/scene/LessonProgress.h"

namespace wythoff {

QJsonObject toJson(const Situation& situation);
Situation readSituation(const JsonField& json, Progress& progress);

QJsonObject toJson(const LessonProgress& kept);
LessonProgress readLessonProgress(const JsonField& json, Progress& progress);

} // namespace wythoff
