#include "common/paint/AxisLabels.h"
#include "queen/render/chart/ColdPlots.h"

namespace wythoff {
namespace {

constexpr double pickRadius = 10;

/// Enough of the cold squares around the pixel to hold one that is as good as the nearest.
std::vector<Square> coldSquaresNear(const Solution& solution, const Viewport& viewport, const QPointF& pixel)
{
    const QPointF reach(pickRadius, -pickRadius);
    const Region region{viewport.squareAt(pixel - reach), viewport.squareAt(pixel + reach)};
    if (region.width() <= 200)
        return solution.coldIn(region);
    if (solution.fillsAreas())
        return solution.coldIn(
            {viewport.squareAt(pixel), {viewport.squareAt(pixel).x + 63, viewport.squareAt(pixel).y + 63}});
    constexpr int samples = 12;
    std::vector<Square> squares;
    for (int sample = 0; sample <= samples; ++sample) {
        const BigInt x = region.low.x + region.width() * sample / samples;
        const BigInt y = region.low.y + region.height() * sample / samples;
        for (const Region& strip : {Region{{x, region.low.y}, {x + 15, region.high.y}},
                                    Region{{region.low.x, y}, {region.high.x, y + 15}}}) {
            if (!solution.reach().covers(strip.high))
                continue;
            for (Square& square : solution.coldIn(strip))
                squares.push_back(std::move(square));
        }
    }
    return squares;
}

/// The hot marks, and the way that the game has gone.
void addClassWork(Plot& plot, const Snapshot& snapshot, const Viewport& viewport)
{
    for (const auto& mark : snapshot.display.marks) {
        if (mark.second == Heat::Hot && viewport.shows(mark.first))
            plot.crosses << viewport.centreOf(mark.first);
    }
    for (const Square& square : snapshot.path) {
        if (snapshot.draws(Layer::Queens) && viewport.shows(square))
            plot.path << viewport.centreOf(square);
    }
}

} // namespace

bool plotsAllSquares(const Snapshot& snapshot)
{
    return snapshot.hasColdSquares && snapshot.sieved.empty();
}

std::vector<Square> squaresFoundByClass(const Snapshot& snapshot)
{
    std::vector<Square> squares = snapshot.sieved;
    for (const auto& mark : snapshot.display.marks) {
        if (mark.second == Heat::Cold)
            squares.push_back(mark.first);
    }
    return squares;
}

QString comparedUnknownText()
{
    return PlotWords::tr("The compared rule is not solved in the hatched part.");
}

void markPartlyUnknown(Plot& plot, QList<QRectF> rects, const QString& note)
{
    rects.removeIf([](const QRectF& rect) { return rect.isEmpty(); });
    plot.partlyUnknown << rects;
    if (!rects.isEmpty())
        plot.notes << note;
}

std::vector<Ruler::Tick> columnTicks(const Viewport& viewport, const Look& look)
{
    return fittingTicks(viewport.columns(), viewport.pane().width(), Qt::Horizontal, 0, 3.2 * look.textSize,
                        look);
}

Plot plotPositions(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const Look& look)
{
    const Theme& theme = look.theme;
    const QRectF area = viewport.pane();
    Plot plot{area, PlotWords::tr("pile x"), PlotWords::tr("pile y"), columnTicks(viewport, look),
              fittingTicks(viewport.rows(), area.height(), Qt::Vertical, area.left() - 1.2 * look.textSize,
                           3.2 * look.textSize, look)};
    plot.lines = beamLines(snapshot, true, viewport, theme);

    const double size = std::clamp(viewport.unit() * 1.3, 3.4 * look.scale(), 7.5 * look.scale());
    const auto add = [&](Cloud cloud, Cloud::Shape shape, double markSize, const QColor& colour) {
        cloud.points.removeIf(
            [&](const QPointF& point) { return !area.adjusted(-0.1, -0.1, 0.1, 0.1).contains(point); });
        cloud.shape = shape;
        cloud.size = markSize;
        cloud.colour = colour;
        plot.clouds.push_back(std::move(cloud));
    };
    if (plotsAllSquares(snapshot)) {
        add(cloudOf(*snapshot.solution, viewport), Cloud::Shape::Disc, size, theme.cold);
        plot.unknown = viewport.beyond(snapshot.solution->reach());
        if (snapshot.compared) {
            add(cloudOf(*snapshot.compared, viewport), Cloud::Shape::Diamond, size * 1.5, theme.second);
            markPartlyUnknown(plot, viewport.beyond(snapshot.compared->reach()), comparedUnknownText());
        }
    } else {
        add(cloudOf(squaresFoundByClass(snapshot), viewport), Cloud::Shape::Disc, size, theme.cold);
        addClassWork(plot, snapshot, viewport);
    }
    if (snapshot.lit) {
        add(cloudOf(*snapshot.lit, viewport), Cloud::Shape::Frame, size, theme.second);
        markPartlyUnknown(plot, viewport.beyond({Reach::Shape::Box, snapshot.grundy->width() - 1}),
                          PlotWords::tr("The Grundy values are not known in the hatched part."));
    }

    if (const std::optional<double>& guess = snapshot.display.guessedSlope) {
        if (const std::optional<QLineF> line = viewport.lineOf(Slope::fromDouble(*guess)))
            plot.lines.insert(plot.lines.begin(),
                              {*line, theme.second, Qt::DashDotLine,
                               PlotWords::tr("guess: slope %1").arg(*guess, 0, 'f', 3), 1.3});
    }
    if (const std::optional<double>& slope = snapshot.answer.slope) {
        if (const std::optional<QLineF> line = viewport.lineOf(Slope::fromDouble(*slope)))
            plot.lines.push_back({*line, theme.upperBeam, Qt::SolidLine,
                                  PlotWords::tr("slope about %1").arg(*slope, 0, 'f', 2)});
    }
    if (boardView && snapshot.display.subject != ShownPart::Panel) {
        const QRectF seen = viewport.rectOf(*boardView);
        const double growth = std::max(0.0, 5 - seen.width()) / 2;
        plot.shaded = seen.adjusted(-growth, -growth, growth, growth) & area;
    }
    if (snapshot.draws(Layer::Queens))
        plot.queens = cloudOf(snapshot.position.queens, viewport).points;
    if (snapshot.display.selection && viewport.shows(*snapshot.display.selection))
        plot.selection = viewport.centreOf(*snapshot.display.selection);
    return plot;
}

std::optional<Square> plottedSquareAt(const Plot& plot, const Snapshot& snapshot, const Viewport& viewport,
                                      const QPointF& pixel)
{
    std::optional<Square> nearest;
    double leastDistance = pickRadius;
    const auto consider = [&](const Square& square, const QPointF& point) {
        if (const double distance = QLineF(point, pixel).length(); distance < leastDistance) {
            nearest = square;
            leastDistance = distance;
        }
    };
    for (std::size_t index = 0; index < plot.squares.size(); ++index)
        consider({plot.squares[index].x, plot.squares[index].y},
                 plot.clouds.front().points[static_cast<qsizetype>(index)]);
    if (snapshot.display.chart != ChartKind::Positions)
        return nearest;
    for (const Square& square : plotsAllSquares(snapshot)
                                    ? coldSquaresNear(*snapshot.solution, viewport, pixel)
                                    : squaresFoundByClass(snapshot))
        consider(square, viewport.centreOf(square));
    return nearest;
}

} // namespace wythoff
