#include "gallery/cli/GalleryCommands.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/render/BoardPicture.h"

namespace wythoff::gallery {

ExitStatus runRenderPosition(const CommandOptions& line, Console& /*console*/)
{
    if (line.operands().size() > 1)
        throw InputError(QCoreApplication::translate(
            "SolveWords", "Name the game with --game, and the position with --position."));
    const QString path = line.value("-o", line.value("--output"));
    if (path.isEmpty() || !line.has("--game"))
        throw InputError(QCoreApplication::translate("CommandLine", "%1 is missing.")
                             .arg(path.isEmpty() ? "-o OUT" : "--game"));
    requireFigureEnding(path);
    const GamePtr game = gameNamed(line.value("--game"));
    const Board board = game->read(line.value("--position", game->info().starts.front()));
    const int pixels = line.has("--size") ? line.number("--size", 200, 4000) : 720;
    const Look look = Look::ofPicture(line.choice("--theme", Look::themeNames()), pixels);
    saveFigure(boardFigure(game->info().title, BoardScene::of(board), pixels, look), path);
    return Answered;
}

} // namespace wythoff::gallery
