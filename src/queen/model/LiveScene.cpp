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
    game.setMatch({game.game().match.names});
    stage.setStaging(scene.staging);
    stage.frame(scene.view, scene.chartSide);
}

Situation currentSituation(const GameModel& game, const Stage& stage)
{
    Scene scene = currentScene(game, stage);
    scene.view = stage.framedView();
    return {game.game(), std::move(scene), stage.shownLayers()};
}

void enterSituation(const Situation& situation, GameModel& game, Stage& stage)
{
    game.load(situation.game);
    game.forgetReplacedGame();
    stage.setShownLayers(situation.shownLayers);
    stage.setStaging(situation.scene.staging);
    stage.frame(situation.scene.view, situation.scene.chartSide);
}

} // namespace wythoff
