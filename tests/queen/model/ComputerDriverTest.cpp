#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class ComputerDriverTest : public QObject {
    Q_OBJECT

private slots:
    void twoComputersPauseAndStep()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        game.computer().setPace(0);
        game.start({}, {{8, 13}}, {{true, true}});
        game.computer().setPaused(true);
        game.computer().step();
        QTRY_COMPARE(game.history().length(), 1);
        QCoreApplication::processEvents(); // At pace 0 a next move would be under way by now.
        QVERIFY(workspace.activity().isIdle());
        QCOMPARE(game.history().length(), 1);
        game.computer().setPaused(false);
        QTRY_VERIFY(game.isOver());
        QCOMPARE(game.history().length(), 10); // Twice the pair's number.
    }

    void settingThePaceDoesNotPutOffTheReply()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        game.computer().setPace(300);
        game.play(Move::ofQueen({12, 9}));
        QVERIFY(QTest::qWaitFor(
            [&] {
                game.computer().setPace(300);
                return game.history().length() == 2;
            },
            60'000));
    }
};

WYTHOFF_TEST(ComputerDriverTest)
#include "ComputerDriverTest.moc"
