#include "gallery/cli/GalleryCommands.h"

#include "classroom/lesson/LessonJson.h"
#include "common/files/FileReading.h"
#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/model/GalleryTasks.h"
#include "gallery/model/PlayJson.h"
#include "gallery/print/Worksheet.h"
#include "gallery/render/BoardPicture.h"
#include "gallery/render/ThermographPlot.h"

#include <QFileInfo>

namespace wythoff::gallery {
namespace {

struct RenderWords {
    Q_DECLARE_TR_FUNCTIONS(RenderWords)
};

/// The saved game, or the lesson's step, that the line names. No value if that is not the gallery's.
std::optional<LessonStep> stepInFile(const CommandOptions& line)
{
    const JsonField json = JsonField::parse(readDocumentFile(line.operands().at(1)));
    if (json["format"].value() == gameFormat) {
        json.requireVersion(gameVersion);
        return LessonStep{{}, json.object()};
    }
    if (json["format"].value() != lessonFormat)
        return std::nullopt;
    json.requireVersion(lessonVersion);
    Progress progress;
    const std::vector<LessonStep> steps = readLesson(
                                              json, [](const LessonStep&, const JsonField&) {}, progress)
                                              .steps;
    const int index = line.has("--step") && !steps.empty()
                          ? line.number("--step", 1, static_cast<int>(steps.size())) - 1
                          : 0;
    return !steps.empty() && steps[index].page == galleryPage ? std::optional(steps[index]) : std::nullopt;
}

bool isForGallery(const CommandOptions& line)
{
    const QString kind = line.operands().value(0);
    // A pipe can be read only once, so it is left to the queen.
    return kind == u"position" || kind == u"thermograph" || line.has("--game") ||
           (kind == u"board" && line.operands().size() == 2 && QFileInfo(line.operands()[1]).isFile() &&
            stepInFile(line));
}

void refuseOptions(const CommandOptions& line, const QStringList& options)
{
    for (const QString& option : options) {
        if (line.has(option))
            throw InputError(RenderWords::tr("This kind of picture does not take %1.").arg(option));
    }
}

GamePtr gameOf(const CommandOptions& line)
{
    return gameNamed(line.value("--game"), line.has("--misere"));
}

QSize sizeOf(const CommandOptions& line)
{
    return line.size(Figure::usualSideFor(line.outputPath()), Figure::leastSide, Figure::mostSide);
}

Figure thermographOf(const CommandOptions& line, Progress& progress)
{
    refuseOptions(line, {"--page", "--paper", "--level", "--sheet", "--step"});
    line.require("--game");
    const QSize size = sizeOf(line);
    const Look look = Look::ofPicture(line.choice("--theme", Look::themeNames()), size.width());
    const GamePtr game = gameOf(line);
    if (game->ending() == Ending::Misere)
        throw InputError(RenderWords::tr("Misère play has no values, and so no thermographs."));
    if (game->info().kind != Game::Kind::Partizan || !game->info().hasValues)
        throw InputError(RenderWords::tr("%1 has no thermographs: they are for games in which the sides have "
                                         "moves of their own, such as domineering.")
                             .arg(quoted(line.value("--game"))));
    const Analysis analysis = game->analyse(game->read(line.value("--position", game->info().starts.front())),
                                            Detail::Everything, progress);
    if (!analysis.appraisal)
        throw InputError(RenderWords::tr("The position’s value is not known.") + u' ' + analysis.limit);
    return thermographFigure(analysis.appraisal->thermograph, size, look);
}

Figure positionOf(const CommandOptions& line)
{
    refuseOptions(line, {"--page", "--paper", "--level", "--sheet"});
    const int pixels = sizeOf(line).width();
    const Look look = Look::ofPicture(line.choice("--theme", Look::themeNames()), pixels);
    if (line.operands().size() == 1) {
        refuseOptions(line, {"--step"});
        line.require("--game");
        const GamePtr game = gameOf(line);
        const Board board = game->read(line.value("--position", game->info().starts.front()));
        requireDrawable(board);
        return boardFigure(game->info().title, BoardScene::of(board), pixels, look);
    }
    const std::optional<LessonStep> step =
        line.has("--game") || line.has("--position") || line.has("--misere") || line.operands().size() > 2
            ? std::nullopt
            : stepInFile(line);
    if (!step)
        throw InputError(RenderWords::tr("Name a saved game of the gallery, or else the game with --game and "
                                         "the position with --position."));
    const Record record = readRecord(JsonField(step->scene));
    BoardScene scene = record.scene();
    scene.drawings = readDrawings(JsonField(step->scene));
    return captioned(boardFigure(record.game().info().title, scene, pixels, look), step->caption, look);
}

ExitStatus runGalleryRender(const CommandOptions& line, Console& console)
{
    const QString kind = line.operands().value(0);
    const bool isWorksheet = kind == u"worksheet" && line.operands().size() == 1;
    const bool isThermograph = kind == u"thermograph" && line.operands().size() == 1;
    if (!isWorksheet && !isThermograph && kind != u"position" && kind != u"board")
        throw InputError(RenderWords::tr("With --game, render a position, a thermograph or a worksheet."));
    const QString path = line.outputPath();
    requireFigureEnding(path);
    if (isWorksheet)
        refuseOptions(line, {"--position", "--size", "--theme", "--step"});
    const Figure figure = isWorksheet
                              ? worksheetFigure(gameOf(line), WorksheetOptions::of(line), console.progress())
                          : isThermograph ? thermographOf(line, console.progress())
                                          : positionOf(line);
    saveFigure(figure, path, line.has("--size"));
    if (figure.pages > 1 && !path.endsWith(u".pdf", Qt::CaseInsensitive))
        console.remark(CommandOptions::tr("Only the first page was written. A PDF holds them all."));
    return Answered;
}

} // namespace

Command renderCommand()
{
    return {"render",
            {"--game=", "--position=", "--misere", "-o=", "--output=", "--size=", "--theme=", "--lang=",
             "--step=", "--page=", "--paper=", "--level=", "--sheet="},
            {{"render position --game NAME [--position P] -o OUT", CommandOptions::tr("draws one of them")},
             {"render thermograph --game NAME [--position P] -o OUT",
              CommandOptions::tr("draws its thermograph")},
             {"render worksheet --game NAME [--level N] -o OUT",
              CommandOptions::tr("exercises for nim, subtract, cram or domineering")}},
            runGalleryRender,
            true,
            isForGallery};
}

} // namespace wythoff::gallery
