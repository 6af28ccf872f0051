#include "queen/model/LiveScene.h"

namespace wythoff {

Scene currentScene(const GameModel& game, const DisplayModel& display)
{
    return {game.variant(), game.position().queens, game.players(),
            display.view(), display.chartSide(),    display.state()};
}

void enterScene(const Scene& scene, GameModel& game, DisplayModel& display)
{
    const std::array<bool, 2>& isComputer = scene.players.isComputer;
    game.start(scene.variant, scene.queens, scene.players, isComputer[0] && !isComputer[1] ? 1 : 0);
    game.forgetReplacedGame();
    game.setMatch({game.game().match.names});
    display.setState(scene.display);
    display.frame(scene.view, scene.chartSide);
}

Situation currentSituation(const GameModel& game, const DisplayModel& display)
{
    Scene scene = currentScene(game, display);
    scene.view = display.framedView();
    return {game.game(), std::move(scene), display.shownLayers()};
}

void enterSituation(const Situation& situation, GameModel& game, DisplayModel& display)
{
    game.load(situation.game);
    game.forgetReplacedGame();
    display.setShownLayers(situation.shownLayers);
    display.setState(situation.scene.display);
    display.frame(situation.scene.view, situation.scene.chartSide);
}

} // namespace wythoff
