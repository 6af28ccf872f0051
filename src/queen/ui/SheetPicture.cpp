#include "queen/ui/SheetPicture.h"

#include "common/paint/TextFigure.h"
#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "queen/model/tables/PairTable.h"
#include "queen/render/PaperFigure.h"
#include "queen/solver/Numeration.h"

#include <QPainter>

namespace wythoff {
namespace {

struct SheetPictureWords {
    Q_DECLARE_TR_FUNCTIONS(SheetPictureWords)
};

Figure oneAboveTheOther(const Figure& upper, const Figure& lower)
{
    const double top = upper.size.height() + 10;
    return {{},
            {std::max(upper.size.width(), lower.size.width()), top + lower.size.height()},
            [=](QPainter& painter, int) {
                painter.save();
                upper.paint(painter, 0);
                painter.restore();
                painter.translate(0, top);
                lower.paint(painter, 0);
            }};
}

/// Empty unless the panel in front is one of numbers.
QList<QStringList> sheetTableOf(const Snapshot& snapshot, const SolutionPtr& solution)
{
    const DisplayState& display = snapshot.display;
    if (display.panel == Panel::Table && !snapshot.leavesEmpty(Panel::Table))
        return pairTableOf(snapshot, solution);
    if (display.panel != Panel::Digits || !display.selection)
        return {};
    QList<QStringList> rows{{SheetPictureWords::tr("Number"), SheetPictureWords::tr("Fibonacci digits")}};
    for (const BigInt& pile : {display.selection->smaller(), display.selection->larger()})
        rows << QStringList{shortDigits(pile), QString::fromStdString(Numeration::fibonacci().digits(pile))};
    constexpr int mostDigits = 16; // What a column holds.
    return rows.last().last().size() > mostDigits ? QList<QStringList>() : rows;
}

/// No value for a chart that this rule leaves empty.
std::optional<Figure> sheetChartOf(Scene scene, const Position& position, const QSize& size, const Look& look,
                                   Progress& progress)
{
    scene.display.guessedSlope.reset(); // The pupil draws it.
    FigureOptions options{.chart = scene.display.chart, .size = size, .hasQueen = false};
    SolverResults results;
    options.region = usualChartRegion(scene, position, options, results, progress);
    results = solverResultsFor(scene.variant, scene.display, position, options, results, progress);
    try {
        return paperFigure({scene.variant, results, {position}, scene.display}, options, look);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Figure sheetPicture(Scene scene, const QSizeF& size, const Look& look, Progress& progress)
{
    DisplayState& display = scene.display;
    display.layers &= ~Layers(Layer::LegalMoves);
    if (display.mode == Mode::Discover) {
        display.layers &= ~Layers(Layer::Queens);
    } else {
        display.marks.clear();
        display.sieveSteps = 0;
    }
    const Position position = scene.variant.rules().start(scene.queens);
    // Grundy values need larger squares.
    const QSizeF room = display.layers.testFlag(Layer::Grundy) ? size.expandedTo(size.transposed()) : size;
    const FigureOptions options{.size = room.toSize(), .region = scene.view.value_or(regionOfGame(position))};
    const SolverResults results = solverResultsFor(scene.variant, display, position, options, {}, progress);
    const Judge judge(scene.variant.rules(), results.solution, results.grundy);
    const Snapshot snapshot(scene.variant, results, {position, judge.wins(position), 0, {}}, display);

    std::optional<Figure> panel;
    if (const QList<QStringList> rows = sheetTableOf(snapshot, results.solution); !rows.isEmpty())
        panel = tableFigure(rows, size.width(), look);
    else if (display.panel == Panel::Chart && snapshot.hasColdSquares)
        panel = sheetChartOf(scene, position, options.size, look, progress);
    if (panel && display.subject == ShownPart::Panel)
        return *panel;
    const Figure board = paperFigure(snapshot, options, look);
    return panel ? oneAboveTheOther(board, *panel) : board;
}

} // namespace wythoff
