#include "queen/model/LiveScene.h"

namespace wythoff {

Scene currentScene(const GameModel& game, const Stage& stage)
{
    return {game.variant(), game.position().queens, game.players(),
            stage.view(),   stage.chartSide(),      stage.staging()};
}

void enterScene(const Scene& scene, GameModel& game, Stage& stage)
{
    const std::array<bool, 2>& isComputer = scene.players.isComputer;
    game.start(scene.variant, scene.queens, scene.players, isComputer[0] && !isComputer[1] ? 1 : 0);
    game.forgetReplacedGame();
    stage.setStaging(scene.staging);
    stage.frame(scene.view, scene.chartSide);
}

} // namespace wythoff
