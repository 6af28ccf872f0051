#include "queen/render/PaperFigure.h"

#include "common/paint/Legend.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "queen/render/Figures.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/chart/ColdPlots.h"

#include <QRegularExpression>
#include <cmath>

namespace wythoff {

namespace {

double readReal(const QString& text)
{
    bool isNumber = false;
    const double value = plainCharacters(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !(std::abs(value) <= 1e9))
        throw InputError(
            FigureOptions::tr(
                "%1 is no end for this axis: write a number such as 1.5, of at most nine digits.")
                .arg(quoted(text)));
    return value;
}

SolutionPtr solvedFor(const Variant& variant, const FigureOptions& options, const Square& queen,
                      bool needsBeams, SolutionPtr known, Progress& progress)
{
    const Method& method = variant.method();
    const bool countsPairs = options.chart == ChartKind::Ratio || options.chart == ChartKind::Distance;
    const BigInt side =
        std::max<BigInt>((countsPairs ? 3 : 1) * options.region.high.larger() + 2, queen.larger());
    if (known && known->proof() != nullptr)
        return known;
    // The window's beams are the proved rule's.
    if (SolutionPtr proved =
            needsBeams ? method.prove(progress)
                       : method.provedInsteadOf(method.boundFor({side, side}), windowLimits, progress))
        return proved;
    const BigInt bound =
        std::max(method.pictureBound({side, side}), needsBeams ? method.beamBound() : BigInt(0));
    if (known && (known->reach().shape == Reach::Shape::Everywhere || known->reach().bound >= bound))
        return known;
    return method.solve(bound, progress);
}

/// A paper's reader wants the formula, and not whose it is.
QString legendName(const Variant& variant)
{
    QString title = variant.title();
    return variant.family().hasFormula ? title.remove(variant.family().title + ", ") : title;
}

std::vector<LegendEntry> legendOfMarks(const Snapshot& snapshot, const Theme& theme)
{
    std::vector<LegendEntry> entries{{Cloud{.colour = theme.cold}, legendName(snapshot.variant)}};
    if (snapshot.compared && snapshot.display.compared)
        entries.push_back({Cloud{.shape = Cloud::Shape::Diamond, .colour = theme.second},
                           legendName(*snapshot.display.compared)});
    if (snapshot.lit && snapshot.display.litValue)
        entries.push_back({Cloud{.shape = Cloud::Shape::Frame, .colour = theme.second},
                           FigureOptions::tr("Grundy value %1").arg(*snapshot.display.litValue)});
    return entries;
}

/// Lines that look alike share an entry.
void addLinesTo(std::vector<LegendEntry>& entries, const std::vector<LabelledLine>& lines)
{
    for (const LabelledLine& line : lines) {
        const auto twin = std::find_if(entries.begin(), entries.end(), [&](const LegendEntry& entry) {
            const auto* other = std::get_if<LabelledLine>(&entry.sample);
            return other != nullptr && other->style == line.style && other->colour == line.colour;
        });
        if (twin == entries.end())
            entries.push_back({line, line.label.contains(QRegularExpression(QStringLiteral("^\\d")))
                                         ? FigureOptions::tr("slope %1").arg(line.label)
                                         : line.label});
        else
            twin->text += "; " + line.label;
    }
}

struct Drawn {
    Figure figure;
    std::vector<LabelledLine> lines;
};

Drawn drawBoard(Snapshot snapshot, const FigureOptions& options, const Look& look)
{
    if (!options.hasBeams)
        snapshot.display.layers &= ~(Layer::Beams | Layer::GoldenLines);
    const QRectF room = boardPane(QRectF({}, options.size), look);
    const double aspect =
        std::exp2(std::clamp(log2Of(options.region.height()) - log2Of(options.region.width()), -4.0, 4.0));
    const QSizeF pane = QSizeF(1, aspect).scaled(room.size(), Qt::KeepAspectRatio).expandedTo({8, 8});
    const QSizeF size = QSizeF(options.size) - room.size() + pane;
    Viewport viewport;
    viewport.setPane({room.topLeft(), pane});
    viewport.show(options.region);
    return {boardFigure(snapshot, viewport, size.toSize(), look, options.hasLabels),
            boardBeams({snapshot, viewport, look, {}})};
}

Drawn drawChart(const Snapshot& snapshot, const FigureOptions& options, const Look& look)
{
    Viewport viewport(Viewport::Edge::Points);
    viewport.setPane(Plot::areaIn(options.size, look));
    viewport.stretchTo(options.region);
    Plot plot = plotCold(snapshot, viewport, {}, look, options.axes);
    if (!plot.notice.isEmpty() && snapshot.hasColdSquares && snapshot.hasBeams)
        throw InputError(plot.notice);
    if (!plot.omission.isEmpty())
        throw InputError(plot.omission);
    if (!options.hasBeams)
        plot.lines.clear();
    const std::vector<LabelledLine> lines = plot.lines;
    for (LabelledLine& line : plot.lines) {
        line.weight *= 0.6; // Or it would bury the points that lie on it.
        line.label = options.hasLabels ? line.label : QString();
    }
    return {plotFigure(snapshot.variant.title(), plot, options.size, look), lines};
}

} // namespace

bool FigureOptions::allowsLogarithm(const std::optional<ChartKind>& chart)
{
    return chart && chart != ChartKind::Positions;
}

bool FigureOptions::isWhole(Qt::Orientation axis) const
{
    return !chart || chart == ChartKind::Positions ||
           (axis == Qt::Horizontal && chart != ChartKind::Histogram);
}

void FigureOptions::setRange(Qt::Orientation axis, const QString& from, const QString& to)
{
    const auto requireRising = [&](bool rises) {
        if (!rises)
            throw InputError(tr("A range must end above its start, and %1 is not above %2.")
                                 .arg(quoted(to), quoted(from)));
    };
    if (!isWhole(axis)) {
        const RealRange range{readReal(from), readReal(to)};
        requireRising(range.high - range.low > 1e-7);
        (axis == Qt::Horizontal ? axes.across : axes.up) = range;
        return;
    }
    const NumberReader reader(windowLimits.formulaDigits);
    const NumberPair ends{reader.number(from), reader.number(to)};
    requireRising(ends.y > ends.x);
    (axis == Qt::Horizontal ? region.low.x : region.low.y) = ends.x;
    (axis == Qt::Horizontal ? region.high.x : region.high.y) = ends.y;
}

SolverResults solverResultsFor(const Variant& variant, const DisplayState& display, const Position& position,
                               const FigureOptions& options, SolverResults known, Progress& progress)
{
    const Rules& rules = variant.rules();
    const Square queen = regionOfGame(position).high;
    const bool restsOnBeams = options.chart == ChartKind::Distance || options.chart == ChartKind::Histogram;
    const bool drawsBeams = options.hasBeams && (options.chart || display.layers.testFlag(Layer::Beams));
    known.solution = solvedFor(variant, options, queen, restsOnBeams || drawsBeams, known.solution, progress);
    known.compared = display.compared ? solvedFor(*display.compared, options, queen, restsOnBeams,
                                                  known.compared, progress)
                                      : nullptr;
    const bool showsValues = (display.layers.testFlag(Layer::Grundy) && !options.chart) ||
                             (display.litValue && options.isWhole(Qt::Vertical));
    const BigInt farthest = std::max<BigInt>(showsValues ? options.region.high.larger() : 0, queen.larger());
    const int side =
        static_cast<int>(clampToMachine(farthest + 2, 1, grundySide(rules.movement, windowLimits)));
    if (rules.hasGrundyValues() && (!known.grundy || known.grundy->width() < side) &&
        (showsValues || position.queens.size() > 1))
        known.grundy = std::make_shared<GrundyTable>(rules.movement, side, side, progress);
    if (showsValues && known.grundy && !known.edges && farthest >= side &&
        rules.movement == Movement::queen())
        known.edges = std::make_shared<GrundyRows>(0, GrundyRows::lastEdgeRow, progress);
    return known;
}

Region usualChartRegion(const Scene& scene, const Position& position, FigureOptions options,
                        SolverResults& known, Progress& progress)
{
    options.region = cornerBox(2);
    known = solverResultsFor(scene.variant, scene.display, position, options, known, progress);
    Region region = cornerBox(
        scene.chartSide.value_or(usualChartSide({scene.variant, known, {position}, scene.display})));
    if (!options.isWhole(Qt::Vertical))
        region.high.y = 1;
    return region;
}

Figure paperFigure(Snapshot snapshot, const FigureOptions& options, Look look)
{
    look.theme.window = look.theme.surface;
    snapshot.display.chart = options.chart.value_or(snapshot.display.chart);
    if (options.chart && options.chart != ChartKind::Positions)
        snapshot.lit = nullptr;
    if (!options.hasQueen) {
        snapshot.display.layers &= ~(Layer::Queens | Layer::LegalMoves | Layer::Verdicts);
        snapshot.display.selection.reset();
        snapshot.position.pawns.clear();
        snapshot.pointers.clear();
    }
    const Drawn drawn =
        options.chart ? drawChart(snapshot, options, look) : drawBoard(snapshot, options, look);
    std::vector<LegendEntry> legend;
    if (options.hasLegend) {
        legend = legendOfMarks(snapshot, look.theme);
        addLinesTo(legend, drawn.lines);
    }
    return captioned(withLegend(drawn.figure, legend, look), options.caption, look);
}

Figure withComparedRules(const Figure& figure, const Snapshot& snapshot, const Look& look)
{
    return snapshot.compared ? withLegend(figure, legendOfMarks(snapshot, look.theme), look) : figure;
}

} // namespace wythoff
