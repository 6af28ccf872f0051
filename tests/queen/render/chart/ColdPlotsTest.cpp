#include "support/Pictures.h"
#include "support/Suite.h"

using namespace wythoff;

class ColdPlotsTest : public QObject {
    Q_OBJECT

private slots:
    void theChartHasEqualScalesAndPicksPoints()
    {
        const Snapshot snapshot = snapshotOf("wythoff");
        Viewport viewport(Viewport::Edge::Points);
        viewport.setPane(Plot::areaIn(pictureBounds.size(), {}));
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

    void everyChartShowsTheComparedRuleOrSaysWhyNot()
    {
        const auto plotOf = [](ChartKind kind, const SolutionPtr& compared) {
            Snapshot snapshot = snapshotOf("wythoff", {.chart = kind});
            snapshot.compared = compared;
            Viewport viewport(Viewport::Edge::Points);
            viewport.setPane(Plot::areaIn(pictureBounds.size(), {}));
            frameChart(viewport, kind, 5000);
            return plotCold(snapshot, viewport, {}, {});
        };
        const SolutionPtr partly = solved("maharaja", 1000);
        for (const ChartKind kind : {ChartKind::Positions, ChartKind::Ratio, ChartKind::Distance,
                                     ChartKind::Histogram, ChartKind::Density}) {
            const Plot plot = plotOf(kind, partly);
            QVERIFY(!plot.clouds.at(1).points.isEmpty());
            QVERIFY(plot.notes.join(' ').contains("compared rule"));
            QCOMPARE(plot.partlyUnknown.isEmpty(), kind == ChartKind::Histogram);
            QVERIFY(plotOf(kind, solved("m-wythoff:2", 0)).notes.isEmpty());
            QCOMPARE(plotOf(kind, solved("king", 127)).omission.isEmpty(), kind == ChartKind::Positions);
        }
    }

    void everyFamilyDrawsEveryChart_data() { addRowPerFamily(); }

    void everyFamilyDrawsEveryChart()
    {
        QFETCH(QString, rule);
        const Variant variant = Variant::parse(rule);
        const SolutionPtr solution = solved(rule, variant.method().beamBound());
        for (const ChartKind kind : {ChartKind::Positions, ChartKind::Ratio, ChartKind::Distance,
                                     ChartKind::Histogram, ChartKind::Density}) {
            const Snapshot snapshot =
                Snapshot::of(variant, solution, variant.rules().start({{13, 9}}), {.chart = kind});
            Viewport viewport(Viewport::Edge::Points);
            viewport.setPane(Plot::areaIn(pictureBounds.size(), {}));
            frameChart(viewport, kind, usualChartSide(snapshot));
            const Plot plot = plotCold(snapshot, viewport, {}, {});
            QVERIFY(!plot.bars.isEmpty() || !plot.clouds.at(0).points.isEmpty());
            for (const QPointF& point : plot.clouds.empty() ? QList<QPointF>() : plot.clouds[0].points)
                QVERIFY(plot.area.adjusted(-1, -1, 1, 1).contains(point));

            // In the pixels of the real chart. Labels and the queen may cover some marks.
            const QImage image = toImage(chartFigure(snapshot, viewport, {}, pictureBounds.size(), {}));
            QList<QPointF> marks = plot.clouds.empty() ? QList<QPointF>() : plot.clouds[0].points;
            for (const QRectF& bar : plot.bars)
                marks << bar.center();
            const auto drawn = std::count_if(marks.begin(), marks.end(), [&](const QPointF& mark) {
                return image.pixelColor((mark * 2).toPoint()) == Theme::light().cold;
            });
            QVERIFY2(drawn * 2 >= marks.size(), qPrintable(QString("%1: %2 of %3")
                                                               .arg(chartNames[static_cast<int>(kind)])
                                                               .arg(drawn)
                                                               .arg(marks.size())));
        }
    }
};

WYTHOFF_TEST(ColdPlotsTest)
#include "ColdPlotsTest.moc"
