#include "classroom/lesson/LessonJson.h"
#include "common/files/FileReading.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "queen/cli/FigureArguments.h"
#include "queen/cli/QueenCommands.h"
#include "queen/families/VariantOutline.h"
#include "queen/io/SceneJson.h"
#include "queen/render/Figures.h"
#include "queen/render/PaperFigure.h"
#include "queen/render/worksheet/Worksheet.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

/// What to draw: from the file if there is one, with the options laid over it.
struct Subject {
    Scene scene;
    Position position;
    QString caption = {};
    std::optional<Drawing> lastMove = {};
    bool isLessonStep = false;
};

Subject subjectOfStep(const JsonField& json, const CommandOptions& line, Progress& progress)
{
    const auto check = [](const LessonStep& step, const JsonField& place) {
        if (step.page == firstPage)
            readScene(place["scene"]);
    };
    const std::vector<LessonStep> steps = readLesson(json, check, progress).steps;
    if (steps.empty())
        throw InputError(CommandOptions::tr("The lesson has no steps to draw."));
    const LessonStep& step =
        steps[line.has("--step") ? line.number("--step", 1, static_cast<int>(steps.size())) - 1 : 0];
    if (step.page != firstPage)
        throw InputError(CommandOptions::tr("That step shows another game: draw it with render board."));
    const Scene scene = readScene(JsonField(step.scene));
    return {scene, scene.variant.rules().start(scene.queens), step.caption, {}, true};
}

Subject subjectFromFile(const QString& path, const CommandOptions& line, Progress& progress)
{
    if (line.has("--rule") || line.has("--misere"))
        throw InputError(CommandOptions::tr("The file names its own rule: leave out --rule and --misere."));
    const JsonField json = JsonField::parse(readDocumentFile(path));
    const int format = json["format"].choice({gameFormat, lessonFormat, stateFormat});
    json.requireVersion(std::array{gameVersion, lessonVersion, stateVersion}.at(format));
    if (format == 1)
        return subjectOfStep(json, line, progress);
    const bool isGame = format == 0;
    const JsonField work = json["boards"].exists() ? json["boards"][firstPage] : json;
    const SavedGame game = readGame(isGame ? json : work["game"], progress);
    Subject subject{isGame ? Scene() : readScene(work["scene"]), game.history.current()};
    subject.scene.variant = game.variant;
    if (isGame)
        subject.scene.view = regionOfGame(game.history.start());
    // Pawns that were just set are the last act, so no move is marked.
    if (const int cursor = game.history.cursor(); cursor > 0 && !game.history.moves()[cursor - 1].setsPawns)
        subject.lastMove = lastQueenMove(game.history);
    return subject;
}

Subject subjectOf(const CommandOptions& line, Progress& progress)
{
    Subject subject;
    if (line.operands().size() > 1) {
        subject = subjectFromFile(line.operands()[1], line, progress);
    } else {
        subject.scene.variant = ruleOf(line);
        const Step corner = subject.scene.variant.rules().movement.missingCorner();
        subject.position = subject.scene.variant.rules().start({{corner.dx + 13, corner.dy + 9}});
        if (!line.has("--at"))
            subject.scene.display.layers &= ~(Layer::Queens | Layer::LegalMoves | Layer::Verdicts);
    }
    if (line.has("--step") && !subject.isLessonStep && line.number("--step") != 1)
        throw InputError(CommandOptions::tr("--step picks a step of a lesson: name a lesson’s file."));

    Scene& scene = subject.scene;
    if (line.has("--at")) {
        const Square queen = readSquare(NumberReader(windowLimits.formulaDigits), line.value("--at"));
        scene.variant.requireOnBoard(queen);
        subject.position = scene.variant.rules().start({queen});
        subject.lastMove.reset();
        scene.view.reset();
    }
    if (line.has("--box")) {
        scene.chartSide = NumberReader(windowLimits.formulaDigits).number(line.value("--box"));
        if (*scene.chartSide < 1)
            throw InputError(CommandOptions::tr("--box must be at least 1."));
        scene.view = cornerBox(*scene.chartSide);
    }
    if (line.has("--hide-answers")) {
        scene.display.hideAnswers = true;
        scene.display.layers &= plainLayers;
    }
    if (line.has("--grundy")) {
        scene.variant.requireGrundyValues();
        scene.display.layers |= Layer::Grundy;
    }
    if (line.has("--chart"))
        scene.display.chart = static_cast<ChartKind>(line.choice("--chart", chartNames));
    if (const std::optional<Variant> compared = comparedRuleOf(line))
        scene.display.compared = compared;
    return subject;
}

Snapshot solveSubject(const Subject& subject, const FigureOptions& options, const SolverResults& known,
                      Progress& progress)
{
    const Scene& scene = subject.scene;
    const SolverResults results =
        solverResultsFor(scene.variant, scene.display, subject.position, options, known, progress);
    const Judge judge(scene.variant.rules(), results.solution, results.grundy);
    return {scene.variant,
            results,
            {subject.position, judge.wins(subject.position), 0, subject.lastMove},
            scene.display};
}

Figure worksheetOf(const CommandOptions& line, const Variant& variant, Progress& progress)
{
    WorksheetOptions options = WorksheetOptions::of(line);
    options.side = line.has("--box") ? line.number("--box", 2, widestWorksheetBoard) : options.side;
    options.hasSmallBoards = line.has("--box");
    if (line.has("--level") && line.has("--box"))
        throw InputError(
            CommandOptions::tr("Each level has a board of its own: give --box or --level, not both."));
    if (line.has("--sheet"))
        line.require("--level");
    return worksheetFigure(variant, options, progress);
}

/// Also the options that this kind of picture does not use, so that no mistake passes in silence.
Look checkedLook(const CommandOptions& line, int pixels)
{
    WorksheetOptions::of(line);
    return Look::ofPicture(line.choice("--theme", Look::themeNames()), pixels);
}

Figure figureOf(const QString& kind, const CommandOptions& line, Progress& progress)
{
    const Subject subject = subjectOf(line, progress);
    const Scene& scene = subject.scene;
    FigureOptions options{
        .chart = kind == u"chart" ? std::optional(scene.display.chart) : std::nullopt,
        .size = line.size(Figure::usualSideFor(line.outputPath()), Figure::leastSide, Figure::mostSide),
        .region = scene.view.value_or(regionOfGame(subject.position)),
        .hasLegend = scene.display.compared.has_value(),
        .caption = subject.caption};
    const Look look = checkedLook(line, std::min(options.size.width(), options.size.height()));
    if (kind == u"worksheet" || kind == u"graph")
        refuseFigureOptions(line);
    if (kind == u"worksheet")
        return worksheetOf(line, scene.variant, progress);
    if (line.has("--level") || line.has("--sheet"))
        throw InputError(CommandOptions::tr("--level and --sheet are for worksheets."));

    SolverResults known;
    if (options.chart)
        options.region = usualChartRegion(scene, subject.position, options, known, progress);
    applyFigureOptions(line, options);
    options.hasBeams = options.hasBeams && kind != u"graph";
    const Snapshot snapshot = solveSubject(subject, options, known, progress);
    if (kind != u"graph")
        return paperFigure(snapshot, options, look);
    if (!snapshot.judge)
        throw InputError(CommandOptions::tr(
            "The move graph gives the answers away, so it cannot be drawn with answers hidden."));
    return captioned(graphFigure(outlineVariant(scene.variant, *snapshot.judge, subject.position, progress),
                                 GraphPicture::Style::Automatic, options.size, look),
                     options.caption, look);
}

ExitStatus runRender(const CommandOptions& line, Console& console)
{
    const QString kind = line.operands().value(0);
    if (!QStringList{"board", "chart", "graph", "worksheet"}.contains(kind) || line.operands().size() > 2)
        throw InputError(CommandOptions::tr("Say what to render: board, chart, graph, worksheet, position, "
                                            "thermograph or handout, and at most one file."));
    const QString path = line.outputPath();
    requireFigureEnding(path);
    const Figure figure = figureOf(kind, line, console.progress());
    saveFigure(figure, path, line.has("--size"));
    if (figure.pages > 1 && !path.endsWith(u".pdf", Qt::CaseInsensitive))
        console.remark(CommandOptions::tr("Only the first page was written. A PDF holds them all."));
    return Answered;
}

} // namespace

Command renderCommand()
{
    return {"render",
            {"--rule=", "--misere",      "--lang=",  "-o=",        "--output=",  "--box=",         "--at=",
             "--size=", "--theme=",      "--step=",  "--chart=",   "--grundy",   "--hide-answers", "--paper=",
             "--page=", "--level=",      "--sheet=", "--x-range=", "--y-range=", "--log",          "--legend",
             "--with=", "--with-misere", "--hide=",  "--caption="},
            {{"render board|chart|graph|worksheet [FILE] [--box N] [--at X,Y] -o OUT",
              CommandOptions::tr("writes PNG, SVG, PDF or TikZ")}},
            runRender,
            true};
}

} // namespace wythoff
