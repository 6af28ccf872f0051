#pragma once

#include "queen/model/GameModel.h"
#include "queen/model/Stage.h"
#include "queen/scene/LessonProgress.h"

namespace wythoff {

/// What the window shows, as a lesson's step would hold it.
Scene currentScene(const GameModel& game, const Stage& stage);
void enterScene(const Scene& scene, GameModel& game, Stage& stage);

/// The same with the game's moves.
Situation currentSituation(const GameModel& game, const Stage& stage);
void enterSituation(const Situation& situation, GameModel& game, Stage& stage);

} // namespace wythoff
