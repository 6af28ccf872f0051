#pragma once

#include "queen/io/GameJson.h"
#include "queen/scene/Scene.h"

namespace wythoff {

QJsonObject toJson(const Scene& scene);
Scene readScene(const JsonField& json);

} // namespace wythoff
