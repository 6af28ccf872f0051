#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QGraphicsScene>

using namespace wythoff;

class PieceItemTest : public QObject {
    Q_OBJECT

private slots:
    void sceneHitsTheQueenOnHerSquareAtAnySize()
    {
        for (const BigInt& place : {BigInt(9), powerOfTen(500)}) {
            Window window({.at = Square{place, place + 4}});
            QCOMPARE(window.board().itemAt(window.at({place, place + 4})), &window.board().queenItem(0));
            QCOMPARE(window.board().itemAt(window.at({place - 1, place + 4})), nullptr);
        }
    }

    void aDraggedQueenFollowsThePointerAndReturnsIfRefused()
    {
        Window window;
        QWidget* board = window.board().viewport();
        const PieceItem& queen = window.board().queenItem(0);
        QTest::mousePress(board, Qt::LeftButton, {}, window.at({13, 9}));
        QTest::mouseMove(board, window.at({9, 3}));
        QCOMPARE(queen.pos(), QPointF(window.at({9, 3})));
        QTest::mouseRelease(board, Qt::LeftButton, {}, window.at({9, 3}));
        QCOMPARE(queen.pos(), window.board().shown().centreOf({13, 9}));
        QCOMPARE(window.game().history().length(), 0);
    }

    void aClickedQueenFliesUnlessAnimationIsOff()
    {
        Window window;
        window.game().start({}, {{13, 9}}, twoPeople);
        const PieceItem& queen = window.board().queenItem(0);
        window.click({3, 9});
        QVERIFY(queen.pos() != window.board().shown().centreOf({3, 9}));
        QTRY_COMPARE(queen.pos(), window.board().shown().centreOf({3, 9}));
        window.preferences().setAnimates(false);
        window.click({3, 5});
        QCOMPARE(queen.pos(), window.board().shown().centreOf({3, 5}));
    }

    void eachPawnIsAnItem()
    {
        Window window;
        window.game().start(Variant::parse("blocking:3"), {{13, 9}}, twoPeople);
        window.click({10, 6});
        QVERIFY(dynamic_cast<PieceItem*>(window.board().itemAt(window.at({10, 6}))) != nullptr);
        window.click({10, 6});
        QCOMPARE(window.board().itemAt(window.at({10, 6})), nullptr);
    }
};

WYTHOFF_TEST(PieceItemTest)
#include "PieceItemTest.moc"
