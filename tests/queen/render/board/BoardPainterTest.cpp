#include "support/Pictures.h"
#include "support/Suite.h"

using namespace wythoff;

class BoardPainterTest : public QObject {
    Q_OBJECT

private slots:
    void coldSquaresAreDrawnFarAway()
    {
        const Snapshot snapshot = snapshotOf("wythoff", {.layers = Layer::Squares | Layer::ColdSquares});
        for (const int exponent : {1, 30, 998}) {
            const Square pair = snapshot.solution->pair(powerOfTen(exponent));
            Viewport viewport = boardShowing(cornerBox(10));
            viewport.centreOn(pair, 40);
            const QImage image = toImage(boardFigure(snapshot, viewport, pictureBounds.size(), {}));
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
                toImage(boardFigure(snapshot, boardShowing(cornerBox(side)), pictureBounds.size(), {}));
            for (int x = 300; x < 400; ++x)
                QCOMPARE(image.pixel(x, 300), image.pixel(300, 300));
        }
    }
};

WYTHOFF_TEST(BoardPainterTest)
#include "BoardPainterTest.moc"
