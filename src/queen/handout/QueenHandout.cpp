#include "queen/handout/QueenHandout.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "queen/handout/QueenPosition.h"
#include "queen/io/GameJson.h"
#include "queen/io/SceneJson.h"
#include "queen/model/Narration.h"
#include "queen/model/classroom/ExpectedAnswer.h"
#include "queen/model/classroom/QueenTasks.h"
#include "queen/model/tables/PairTable.h"
#include "queen/render/PaperFigure.h"
#include "queen/solver/Numeration.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <algorithm>

namespace wythoff {

namespace {

struct QueenPageWords {
    Q_DECLARE_TR_FUNCTIONS(QueenPageWords)
};

constexpr QSize pageChartSize(pageBoardSide + 40, pageBoardSide);
constexpr Layers gameLayers = Layer::Queens | Layer::LegalMoves | Layer::Verdicts;

bool isPlayed(const Scene& scene)
{
    const DisplayState& display = scene.display;
    return display.mode == Mode::Play && display.layers.testFlag(Layer::Queens) &&
           display.subject != ShownPart::Panel && display.subject != ShownPart::Caption;
}

/// The page cannot pan, so a game's view must hold every move.
Region viewOf(const Scene& scene, const Position& position)
{
    const auto isInView = [&](const Square& square) { return scene.view->contains(square); };
    const bool suits =
        scene.view && (!isPlayed(scene) ||
                       (isInView({0, 0}) && std::all_of(scene.queens.begin(), scene.queens.end(), isInView)));
    return suits ? *scene.view : regionOfGame(position);
}

std::vector<Square> squaresIn(const Region& view)
{
    std::vector<Square> squares;
    for (BigInt y = view.low.y; y <= view.high.y; ++y) {
        for (BigInt x = view.low.x; x <= view.high.x; ++x)
            squares.push_back({x, y});
    }
    return squares;
}

/// No value for a chart that this rule, or hiding, leaves empty.
std::optional<PagePicture> chartOf(const Scene& scene, const Position& position, SolverResults& results,
                                   Progress& progress)
{
    FigureOptions options{.chart = scene.display.chart, .size = pageChartSize};
    options.axes.mostPoints = ChartAxes().mostPoints;
    options.hasQueen = false;
    options.region = usualChartRegion(scene, position, options, results, progress);
    results = solverResultsFor(scene.variant, scene.display, position, options, results, progress);
    const Snapshot snapshot(scene.variant, results, {position}, scene.display);
    try {
        return PagePicture{paperFigure(snapshot, options, pageLook(Theme::light())).size,
                           [snapshot, options](QPainter& painter, const Theme& theme) {
                               paperFigure(snapshot, options, pageLook(theme)).paint(painter, 0);
                           },
                           QueenPageWords::tr("A chart of the cold squares")};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The selected square comes first.
QList<PageSpot> digitReadings(const PageBoard& board, const Region& view)
{
    constexpr int widestView = 32;
    std::vector<Square> squares{board.scene().display.selection.value_or(board.scene().queens.front())};
    if (std::max(view.width(), view.height()) <= widestView) {
        const std::vector<Square> all = squaresIn(view);
        squares.insert(squares.end(), all.begin(), all.end());
    }
    QList<PageSpot> readings;
    for (const Square& square : squares) {
        PageSpot& spot = readings.emplaceBack(board.spotOf(square));
        spot.name = QueenPageWords::tr("%1 in Fibonacci digits").arg(spot.name);
        for (const BigInt& pile : {square.smaller(), square.larger()})
            spot.name += u'\n' + leftToRight(shortDigits(pile) + " → " +
                                             QString::fromStdString(Numeration::fibonacci().digits(pile)));
    }
    return readings;
}

std::optional<PageMarks> marksOf(const PageBoard& board, const Position& position, const Region& view)
{
    using Mark = PageMarks::Mark;
    const Solution& solution = board.judge().solution();
    const Movement& movement = board.judge().rules().movement;
    if (!solution.reach().covers(view.high) || std::max(view.width(), view.height()) > widestMarkingTask)
        return std::nullopt;
    std::vector<Square> squares = squaresIn(view);
    std::erase_if(squares, [&](const Square& square) { return !movement.onBoard(square); });
    if (squares.empty())
        return std::nullopt;

    PageMarks marks;
    const std::map<Square, Heat>& given = board.scene().display.marks;
    for (const Square& square : squares) {
        const std::vector<Square> wins = solution.coldOptions(movement, square);
        const auto win =
            wins.empty() ? squares.end() : std::find(squares.begin(), squares.end(), wins.back());
        marks.squares << PageMarks::Square{board.spotOf(square), solution.heat(square) == Heat::Cold,
                                           !given.contains(square)          ? Mark::None
                                           : given.at(square) == Heat::Cold ? Mark::Cold
                                                                            : Mark::Hot,
                                           win == squares.end() ? -1
                                                                : static_cast<int>(win - squares.begin())};
    }
    const auto marked = [&](Heat heat) {
        return board.snapshotOf(position, {.marks = {{squares.front(), heat}}});
    };
    Snapshot framed = board.snapshotOf(position, {});
    framed.wrongMarks = {squares.front()};
    marks.signs = {board.marksOf(marked(Heat::Cold)), board.marksOf(marked(Heat::Hot)),
                   board.marksOf(framed)};
    return marks;
}

PageGame gameOf(const std::shared_ptr<const PageBoard>& board, const Position& start)
{
    const Scene& scene = board->scene();
    const bool hasOneQueen = scene.queens.size() == 1;
    PageGame game{std::make_shared<QueenPosition>(board, start), scene.players, start.mover,
                  !board->hasSquares()
                      ? QueenPageWords::tr("Tap a counter to take it and all after it. Then tap "
                                           "one in the other pile, or Move.")
                  : !board->canTapSquares() ? QueenPageWords::tr("Type how many to take.")

                  : hasOneQueen ? QueenPageWords::tr("Tap a square that the queen can reach.")
                                : QueenPageWords::tr("Tap a queen, and then a square that she can reach.")};
    for (std::size_t queen = 0; board->needsTyping() && queen < scene.queens.size(); ++queen) {
        for (const QString& pile : {QStringLiteral("x"), QStringLiteral("y")})
            game.pileNames << (hasOneQueen ? pile : pile + QString::number(queen + 1));
    }
    game.isOrdered = !hasOneQueen;
    game.showsTargets =
        hasOneQueen && board->hasSquares() && scene.display.layers.testFlag(Layer::LegalMoves);
    game.tellsWinner = board->snapshotOf(start, scene.display).judge.has_value();
    return game;
}

/// The board, and the chart or the table if that is in front.
PageView viewAt(const PageBoard& board, const DisplayState& display, const Position& position,
                SolverResults& results, Progress& progress)
{
    const Scene& scene = board.scene();
    const Snapshot snapshot = board.snapshotOf(position, display);
    PageView view;
    if (display.subject == ShownPart::Caption)
        return view;
    if (display.panel == Panel::Chart && !snapshot.leavesEmpty(Panel::Chart)) {
        Scene plain = scene;
        plain.display = display;
        plain.display.guessedSlope.reset();
        view.chart = chartOf(plain, position, results, progress);
    }
    if (display.panel == Panel::Table && !snapshot.leavesEmpty(Panel::Table))
        view.table = pairTableOf(snapshot, results.solution);
    if (display.subject != ShownPart::Panel || (!view.chart && view.table.isEmpty()))
        view.board = {board.size(), board.paintingOf(snapshot),
                      QueenPageWords::tr("Board") + (scene.display.layers.testFlag(Layer::Queens)
                                                         ? ": " + queensText(position)
                                                         : QString())};
    return view;
}

PageStep showQueenStep(const LessonStep& step, Progress& progress)
{
    constexpr int mostViews = 30;
    const Scene scene = readScene(JsonField(QueenTasks::sceneFor(step, std::nullopt)));
    const Position position = scene.variant.rules().start(scene.queens, scene.players.isYou(1) ? 1 : 0);
    const Region region = viewOf(scene, position);
    SolverResults results =
        solverResultsFor(scene.variant, scene.display, position, {.region = region}, {}, progress);
    const auto board = std::make_shared<const PageBoard>(scene, results, region);

    // What the page changes is left off the board's picture.
    DisplayState display = scene.display;
    const bool hasReadings =
        display.panel == Panel::Digits && !isPlayed(scene) && step.task != Task::MarkCold;
    if (isPlayed(scene) || display.mode == Mode::Discover)
        display.layers &= ~gameLayers;
    if (hasReadings)
        display.selection.reset();
    PageStep page{.rules = rulesText(scene.variant), .views = {}, .isMisere = scene.variant.rules().misere};
    if (step.task == Task::MarkCold && (page.marks = marksOf(*board, position, region))) {
        page.pieces = board->marksOf(board->snapshotOf(position, {.marks = display.marks}));
        display.marks.clear();
    } else if (isPlayed(scene) || board->hasCounters()) {
        page.pieces = board->piecesOf(position);
    }
    page.views << viewAt(*board, display, position, results, progress);
    while (display.sieveSteps > 0 && display.mode == Mode::Discover && step.task == Task::None &&
           page.views.size() < mostViews && sieveGoesOn(*results.solution, display.sieveSteps, region)) {
        ++display.sieveSteps;
        page.views << viewAt(*board, display, position, results, progress);
    }

    if (isPlayed(scene))
        page.game = gameOf(board, position);
    if (hasReadings && page.views.first().board)
        page.readings = digitReadings(*board, region);
    const std::vector<double> slopes = beamSlopes(*results.solution);
    if (step.task == Task::GuessSlope && page.views.first().chart && !slopes.empty())
        page.slope = {Plot::areaIn(pageChartSize, pageLook(Theme::light())),
                      display.guessedSlope.value_or(1),
                      {slopes.begin(), slopes.end()},
                      slopeTolerance};
    return page;
}

QString queenPositionOf(const LessonStep& step, const JsonField& json)
{
    const Scene scene = readScene(json);
    QStringList parts{scene.variant.name(), scene.variant.rules().misere ? "misere" : "normal"};
    std::vector<Square> squares = step.task == Task::GuessSlope ? std::vector<Square>() : scene.queens;
    if (step.task == Task::MarkCold && scene.view)
        squares = {scene.view->low, scene.view->high};
    for (const Square& square : squares)
        parts << fullText(square.x) + u',' + fullText(square.y);
    return parts.join(u' ');
}

Lesson lessonOfQueensGame(const JsonField& file, Progress& progress)
{
    file.requireVersion(gameVersion);
    const SavedGame game = readGame(file, progress);
    const History& history = game.history;
    const Position& position =
        game.variant.rules().isOver(history.current()) ? history.start() : history.current();
    const Scene scene{
        game.variant, position.queens, game.players, {}, {}, {.hideAnswers = true, .layers = plainLayers}};
    return {game.variant.title(), {{rulesText(game.variant), toJson(scene)}}};
}

std::optional<PagePicture> beamsPicture(const LessonStep& step, Progress& progress)
{
    if (readScene(JsonField(step.scene)).variant != Variant())
        return std::nullopt;
    Scene scene;
    scene.display.layers = usualLayers & ~gameLayers;
    const PageBoard board(scene, {scene.variant.method().solve(0, progress)}, cornerBox(24));
    return PagePicture{
        board.size(),
        board.paintingOf(board.snapshotOf(scene.variant.rules().start(scene.queens), scene.display)),
        QueenPageWords::tr("The cold squares lie along two beams.")};
}

} // namespace

HandoutWing queenHandout()
{
    return {firstPage,    gameFormat,         queenPositionOf, showQueenStep,
            makeAnswerer, lessonOfQueensGame, beamsPicture};
}

} // namespace wythoff
