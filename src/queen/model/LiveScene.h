#pragma once

#include "queen/model/GameModel.h"
#include "queen/model/Stage.h"

namespace wythoff {

/// What the window shows, as a lesson's step would hold it.
Scene currentScene(const GameModel& game, const Stage& stage);
void enterScene(const Scene& scene, GameModel& game, Stage& stage);

} // namespace wythoff
