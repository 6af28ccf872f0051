#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace wythoff;

class MoveListModelTest : public QObject {
    Q_OBJECT

private slots:
    void reviewMarksMovesThatThrowAWinAway()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        MoveListModel& list = workspace.moveList();
        const QAbstractItemModelTester tester(&list);
        game.start({}, {{5, 10}}, twoPeople);
        QVERIFY(game.play(Move::ofQueen({5, 9})));
        QVERIFY(game.play(Move::ofQueen({5, 3})));
        QVERIFY(game.play(Move::ofQueen({3, 3})));
        QVERIFY(list.missedWins(1).empty());
        QVERIFY(game.play(Move::ofQueen({0, 0})));
        QCOMPARE(rowText(list, 1), "1|Player 1|(5, 10) → (5, 9)|✗ Missed a win: (5, 3)");
        QVERIFY(list.missedWins(2).empty());
        QVERIFY(list.missedWins(3).empty());
        QVERIFY(list.missedWins(4).empty());
    }

    void aMoveInsertsItsRow()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        MoveListModel& list = workspace.moveList();
        const QAbstractItemModelTester tester(&list);
        const QSignalSpy resets(&list, &QAbstractItemModel::modelReset);
        game.start({}, {{5, 10}}, twoPeople);
        game.play(Move::ofQueen({5, 9}));
        game.play(Move::ofQueen({5, 3}));
        QCOMPARE(list.rowCount(), 3);
        game.goTo(0);
        game.play(Move::ofQueen({4, 9}));
        QCOMPARE(list.rowCount(), 2);
        QCOMPARE(rowText(list, 1), "1|Player 1|(5, 10) → (4, 9)|");
        QCOMPARE(resets.size(), 0);
    }
};

WYTHOFF_TEST(MoveListModelTest)
#include "MoveListModelTest.moc"
