#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/scene/LessonProgress.h"

namespace wythoff {

/// What the window shows, as a lesson's step would hold it.
Scene currentScene(const GameModel& game, const DisplayModel& display);
void enterScene(const Scene& scene, GameModel& game, DisplayModel& display);

/// The same with the game's moves.
Situation currentSituation(const GameModel& game, const DisplayModel& display);
void enterSituation(const Situation& situation, GameModel& game, DisplayModel& display);

} // namespace wythoff
