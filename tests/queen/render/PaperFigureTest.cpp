#include "queen/render/PaperFigure.h"
#include "common/paint/Svg.h"
#include "common/paint/Tikz.h"
#include "support/Pictures.h"
#include "support/Suite.h"

using namespace wythoff;

class PaperFigureTest : public QObject {
    Q_OBJECT

    static Figure figureOf(const QString& rule, const FigureOptions& options, const DisplayState& state = {})
    {
        const Variant variant = Variant::parse(rule);
        const Position position = variant.rules().start({{5, 3}});
        Progress progress;
        return paperFigure(
            {variant, solverResultsFor(variant, state, position, options, {}, progress), {position}, state},
            options, {});
    }

    static Plot ratioPlot(const QString& rule, int lastPair, const ChartAxes& axes)
    {
        const Variant variant = Variant::parse(rule);
        Viewport viewport(Viewport::Edge::Points);
        viewport.setPane(Plot::areaIn(pictureBounds.size(), {}));
        viewport.stretchTo({{0, 0}, {lastPair, 1}});
        return plotCold(Snapshot::of(variant, solved(rule, 1'000'000), variant.rules().start({{5, 3}}),
                                     {.chart = ChartKind::Ratio}),
                        viewport, {}, {}, axes);
    }

private slots:
    void eachPartCanBeLeftOut()
    {
        FigureOptions options{.region = cornerBox(20), .caption = "Its caption"};
        for (const std::optional<ChartKind> chart :
             {std::optional<ChartKind>(), std::optional(ChartKind::Positions)}) {
            options.chart = chart;
            const auto svg = [&](bool FigureOptions::*part) {
                FigureOptions changed = options;
                changed.*part = !(changed.*part);
                return QString(toSvg(figureOf("wythoff", changed)));
            };
            const QString whole = toSvg(figureOf("wythoff", options));
            const QString beamColour = Theme::light().upperBeam.name();
            QVERIFY(whole.contains(">slope ") && whole.contains("Its caption") && whole.contains(beamColour));
            QVERIFY(!whole.contains(Theme::light().window.name()));
            QVERIFY(!svg(&FigureOptions::hasBeams).contains(beamColour));
            QVERIFY(!svg(&FigureOptions::hasLabels).contains(">slope ") &&
                    svg(&FigureOptions::hasLabels).contains(beamColour));
            QVERIFY(svg(&FigureOptions::hasQueen).size() < whole.size());
            QCOMPARE(svg(&FigureOptions::hasLegend).count(">slope <"), 2);
        }
    }

    void theLegendNamesBothRules()
    {
        const QString svg = toSvg(figureOf("wythoff", {.region = cornerBox(20), .hasLegend = true},
                                           {.compared = Variant::parse("king")}));
        QVERIFY(svg.contains(">Wythoff’s game<") && svg.contains(">The king<"));
    }

    void eachAxisHasItsOwnRange()
    {
        Viewport viewport(Viewport::Edge::Points);
        viewport.setPane({0, 0, 400, 300});
        viewport.stretchTo({{100, 0}, {200, 1000}});
        QVERIFY(QLineF(viewport.centreOf({150, 250}), {200, 225}).length() < 0.01);
        QVERIFY(QLineF(viewport.lineOf(Slope::fromDouble(2))->p2(), {400, 180}).length() < 0.01);
        QCOMPARE(viewport.framed().high, Square(Square{200, 1000}));
    }

    void aLogarithmicAxisSpacesPowersEvenly()
    {
        const Plot plot = ratioPlot("wythoff", 100'000, {.isLogarithmic = true});
        QCOMPARE(plot.xTicks.size(), 6U);
        QCOMPARE(plot.xTicks[3].label, "10³");
        QCOMPARE(qRound(plot.xTicks[3].pixel), qRound(plot.area.width() * 3 / 5));
    }

    void thinningKeepsAThinBeamAndSaysSo()
    {
        const Plot plot = ratioPlot("gdwn:22,35", 500'000, {});
        QVERIFY(plot.clouds.front().isThinned);
        QVERIFY(std::count_if(plot.squares.begin(), plot.squares.end(),
                              [](const NumberPair& pair) { return pair.y * 10 < pair.x * 16; }) > 100);
        // The first pairs, with ratios up to 2, do not set the axis.
        QVERIFY(plot.yTicks.back().label.toDouble() < 1.7);
        QVERIFY(!ratioPlot("gdwn:22,35", 500, {}).clouds.front().isThinned);
        QVERIFY(toSvg(figureOf("gdwn:1,2", {.region = cornerBox(100'000)})).contains("Only a sample"));
        QVERIFY(!toSvg(figureOf("blocking:100", {.region = cornerBox(300)})).contains("Only a sample"));
    }

    void aRuleWithoutNumberedPairsSaysSo()
    {
        QVERIFY(refusalOf([] {
                    figureOf("king", {.chart = ChartKind::Ratio, .region = cornerBox(20)});
                }).contains("endlessly"));
    }

    void theDensityBoundIsDrawnOnlyWhereItHolds()
    {
        const FigureOptions options{.chart = ChartKind::Density, .region = cornerBox(500)};
        for (const QString rule : {"wythoff", "gdwn:1,2", "nim-ab:1,2", "modulo:2,3"})
            QCOMPARE(QString(toSvg(figureOf(rule, options))).contains("the bound"),
                     rule == "wythoff" || rule == "gdwn:1,2");
    }

    void tikzKeepsTextAsTextAndHasALimit()
    {
        const QString tex =
            toTikz(figureOf("wythoff", {.region = cornerBox(12), .caption = "50% of $x_1 & \\bye"}));
        QVERIFY(tex.contains("{slope $\\varphi$}"));
        QVERIFY(tex.contains("50\\% of \\$x\\_1 \\& \\symbol{92}bye"));
        QCOMPARE(tex.count('{'), tex.count('}'));
        QVERIFY(refusalOf([] {
                    toTikz(figureOf("king", {.region = cornerBox(400)}));
                }).contains("too many for TeX"));
    }
};

WYTHOFF_TEST(PaperFigureTest)
#include "PaperFigureTest.moc"
