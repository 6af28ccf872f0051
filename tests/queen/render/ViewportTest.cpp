#include "support/Pictures.h"
#include "support/Suite.h"

#include <random>

using namespace wythoff;

class ViewportTest : public QObject {
    Q_OBJECT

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
};

WYTHOFF_TEST(ViewportTest)
#include "ViewportTest.moc"
