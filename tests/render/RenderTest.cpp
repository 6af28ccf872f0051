#include "queen/render/Worksheet.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/chart/ColdPlots.h"
#include "support/Checks.h"

#include <QSvgRenderer>
#include <QTemporaryDir>

#include <random>

using namespace wythoff;

class RenderTest : public QObject {
    Q_OBJECT

    static constexpr QRectF bounds{0, 0, 640, 480};

    static Snapshot snapshotOf(const QString& rule, const Staging& staging = {})
    {
        const Variant variant = Variant::parse(rule);
        return Snapshot::of(variant, solved(rule, 127), variant.rules().start({{13, 9}}), staging);
    }

    static Viewport boardShowing(const Region& region)
    {
        Viewport viewport;
        viewport.setPane(boardPane(bounds, {}));
        viewport.show(region);
        return viewport;
    }

    /// As WCAG 2 defines it.
    static double luminance(const QColor& colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& a, const QColor& b)
    {
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

private slots:
    void pixelsAndSquaresAgreeAtAnyPlace()
    {
        std::mt19937 random(6);
        std::uniform_real_distribution<double> share(0, 1);
        for (const BigInt& place : {BigInt(0), BigInt(BigInt(1) << 53), powerOfTen(100), powerOfTen(999)}) {
            Viewport viewport = boardShowing({{place, place}, {place + 15, place + 15}});
            for (int round = 0; round < 300; ++round) {
                const QPointF point =
                    viewport.pane().topLeft() + QPointF(share(random) * viewport.pane().width(),
                                                        share(random) * viewport.pane().height());
                const Square square = viewport.squareAt(point);
                QVERIFY(viewport.rectOf(square).adjusted(-0.01, -0.01, 0.01, 0.01).contains(point));
                QCOMPARE(viewport.squareAt(viewport.centreOf(square)), square);
                const QPointF centre = viewport.centreOf(square);
                viewport.zoomAbout(centre, viewport.unit() > 20 ? 0.3 : 1.7);
                QVERIFY(place == 0 || viewport.squareAt(centre) == square);
                viewport.pan({share(random) * 20 - 10, share(random) * 20 - 10});
            }
        }
    }

    void theBeamIsWhereItTrulyIs()
    {
        // Pair 10³⁰: x = ⌊10³⁰ φ⌋ leaves 0.638 of 10³⁰ φ, and y − φx is that divided by φ.
        const Square pair{BigInt("1618033988749894848204586834365"),
                          BigInt("2618033988749894848204586834365")};
        Viewport viewport = boardShowing(cornerBox(10));
        viewport.centreOn(pair, 50);
        const QLineF beam = viewport.lineOf(Slope::golden()).value();
        const QPointF centre = viewport.centreOf(pair);
        const double beamY = beam.y1() + (centre.x() - beam.x1()) * beam.dy() / beam.dx();
        QCOMPARE(QString::number((beamY - centre.y()) / viewport.unit(), 'f', 3), "0.394");
        QVERIFY(!viewport.lineOf(Slope::golden().reciprocal()));
    }

    void coldSquaresAreDrawnFarAway()
    {
        const Snapshot snapshot = snapshotOf("wythoff", {.layers = Layer::Squares | Layer::ColdSquares});
        for (const int exponent : {1, 30, 998}) {
            const Square pair = snapshot.solution->pair(powerOfTen(exponent));
            Viewport viewport = boardShowing(cornerBox(10));
            viewport.centreOn(pair, 40);
            const QImage image = toImage(boardFigure(snapshot, viewport, bounds.size(), {}));
            QCOMPARE(image.pixelColor((viewport.centreOf(pair) * 2).toPoint()), Theme::light().cold);
            QVERIFY(image.pixelColor((viewport.centreOf({pair.x + 1, pair.y}) * 2).toPoint()) !=
                    Theme::light().cold);
        }
    }

    void theChessboardFadesFarOut()
    {
        const Snapshot snapshot = snapshotOf("wythoff", {.layers = Layer::Squares});
        for (const BigInt& side : {BigInt(150), powerOfTen(8), powerOfTen(1000)}) {
            const QImage image =
                toImage(boardFigure(snapshot, boardShowing(cornerBox(side)), bounds.size(), {}));
            for (int x = 300; x < 400; ++x)
                QCOMPARE(image.pixel(x, 300), image.pixel(300, 300));
        }
    }

    void theChartHasEqualScalesAndPicksPoints()
    {
        const Snapshot snapshot = snapshotOf("wythoff");
        Viewport viewport(Viewport::Edge::Points);
        viewport.setPane(Plot::areaIn(bounds.size(), {}));
        for (const BigInt& side : {BigInt(60), BigInt(30'000'000)}) {
            frameChart(viewport, ChartKind::Positions, side);
            const Plot plot = plotCold(snapshot, viewport, {}, {});
            QCOMPARE(plot.lines.size(), 2U);
            QVERIFY(std::abs(plot.lines[0].line.dy() / plot.lines[0].line.dx() + 1.6180339887) < 1e-6);
            QVERIFY(std::abs(plot.lines[1].line.dy() / plot.lines[1].line.dx() + 0.6180339887) < 1e-6);
            const QPointF point = viewport.centreOf(snapshot.solution->pair(side / 5));
            const Square picked = plottedSquareAt(plot, snapshot, viewport, point).value();
            QCOMPARE(snapshot.solution->heat(picked), Heat::Cold);
            QVERIFY(QLineF(viewport.centreOf(picked), point).length() < 2);
        }
    }

    void everyFamilyDrawsEveryChart_data() { addRowPerFamily(); }

    void everyFamilyDrawsEveryChart()
    {
        QFETCH(QString, rule);
        for (const ChartKind kind : {ChartKind::Positions, ChartKind::Ratio, ChartKind::Distance,
                                     ChartKind::Histogram, ChartKind::Density}) {
            const Snapshot snapshot = snapshotOf(rule, {.chart = kind});
            Viewport viewport(Viewport::Edge::Points);
            viewport.setPane(Plot::areaIn(bounds.size(), {}));
            frameChart(viewport, kind, usualChartSide(snapshot));
            const Plot plot = plotCold(snapshot, viewport, {}, {});
            QVERIFY(!plot.bars.isEmpty() || !plot.clouds.at(0).points.isEmpty());
            for (const QPointF& point : plot.clouds.empty() ? QList<QPointF>() : plot.clouds[0].points)
                QVERIFY(plot.area.adjusted(-1, -1, 1, 1).contains(point));
        }
    }

    void svgIsVectorAndCaptionsStayPlain()
    {
        const QTemporaryDir folder;
        const Figure board =
            boardFigure(snapshotOf("wythoff"), boardShowing(cornerBox(60)), bounds.size(), {});
        saveFigure(captioned(board, "<b>bold</b> & <script>", {}), folder.filePath("board.svg"));
        QFile file(folder.filePath("board.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray svg = file.readAll();
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(!svg.contains("<image") && !svg.contains("<script"));
        QVERIFY(svg.contains("&lt;b&gt;bold") && svg.contains("φ"));
    }

    void worksheetsAreGreyAndKeepTheKeyApart()
    {
        const QTemporaryDir folder;
        for (const WorksheetPage page :
             {WorksheetPage::Exercises, WorksheetPage::Boards, WorksheetPage::Key}) {
            const Figure sheet = worksheetFigure({}, {page}, QPageSize::Letter);
            QCOMPARE(sheet.size, QSizeF(8.5, 11) * 96);
            QVERIFY(toImage(sheet).allGray());
            saveFigure(sheet, folder.filePath("sheet.svg"));
            QFile file(folder.filePath("sheet.svg"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(QString(file.readAll()).contains("(4,\u00a07) or (5,\u00a03)"),
                     page == WorksheetPage::Key);
        }
    }

    void themesMeetWcagAa()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast(), Theme::print()}) {
            for (const QColor& ink : {theme.text, theme.mutedText, theme.accent, theme.warning,
                                      theme.upperBeam, theme.lowerBeam, theme.second}) {
                QVERIFY2(contrast(ink, theme.surface) >= 4.5 && contrast(ink, theme.window) >= 4.5,
                         qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.lightSquare) >= 3 && contrast(ink, theme.darkSquare) >= 3,
                         qPrintable(ink.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5 &&
                    contrast(theme.surface, theme.cold) >= 4.5);
            QVERIFY(contrast(theme.cold, theme.lightSquare) >= 3 &&
                    contrast(theme.cold, theme.darkSquare) >= 3);
            QVERIFY(contrast(theme.text, theme.trail) >= 4.5 && contrast(theme.counter, theme.surface) >= 3);
        }
    }

    void theHeatScaleSurvivesGreyscale()
    {
        for (int step = 1; step <= 32; ++step)
            QVERIFY(luminance(heatColour(step / 32.0)) > luminance(heatColour((step - 1) / 32.0)));
    }
};

QTEST_MAIN(RenderTest)
#include "RenderTest.moc"
