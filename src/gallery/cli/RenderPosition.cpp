#include "gallery/cli/GalleryCommands.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/render/BoardPicture.h"

namespace wythoff::gallery {
namespace {

ExitStatus runRenderPosition(const CommandOptions& line, Console& /*console*/)
{
    if (line.operands().size() > 1)
        throw InputError(QCoreApplication::translate(
            "SolveWords", "Name the game with --game, and the position with --position."));
    const QString path = line.outputPath();
    line.require("--game");
    requireFigureEnding(path);
    const GamePtr game = gameNamed(line.value("--game"));
    const Board board = game->read(line.value("--position", game->info().starts.front()));
    const int pixels =
        line.has("--size") ? line.number("--size", Figure::leastSide, Figure::mostSide) : Figure::usualSide;
    const Look look = Look::ofPicture(line.choice("--theme", Look::themeNames()), pixels);
    saveFigure(boardFigure(game->info().title, BoardScene::of(board), pixels, look), path);
    return Answered;
}

} // namespace

Command renderPositionCommand()
{
    return {"render position",
            {"--game=", "--position=", "-o=", "--output=", "--size=", "--theme=", "--lang="},
            {{"render position --game NAME [--position P] -o OUT", CommandOptions::tr("draws one of them")}},
            runRenderPosition,
            true};
}

} // namespace wythoff::gallery
