#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void practiceKeepsScoreAndLeavesTheGameAlone()
    {
        Workspace workspace;
        Practice& practice = workspace.practice();
        naive::Game game("wythoff");
        practice.start();
        QVERIFY(workspace.stage().staging().hideAnswers);
        for (int round = 0; round < 9; ++round) {
            const naive::Point queen = pointOf(practice.position().queen());
            const std::vector<naive::Point> wins = game.winningMoves(queen.first, queen.second);
            practice.answer(practice.position().queen());
            QVERIFY(!practice.isAnswered());
            if (round == 8)
                practice.answer(wins.empty() ? std::optional(Square{0, queen.second}) : std::nullopt);
            else
                practice.answer(wins.empty() ? std::nullopt
                                             : std::optional(Square{wins[0].first, wins[0].second}));
            practice.next();
        }
        QCOMPARE(practice.rightCount(), 8);
        QCOMPARE(practice.askedCount(), 9);
        practice.stop();
        QVERIFY(!workspace.stage().staging().hideAnswers);
        QCOMPARE(workspace.shownPosition().queen(), Square(Square{13, 9}));
    }

    void thePawnsAreSetByAJob()
    {
        Workspace workspace;
        Practice& practice = workspace.practice();
        workspace.game().start(Variant::parse("blocking:3"), {{13, 9}}, twoPeople);
        finishJobs(workspace);
        practice.start();
        QVERIFY(practice.isPreparing());
        QCOMPARE(workspace.activity().current()->title(), "Setting the pawns");
        practice.answer({});
        QCOMPARE(practice.askedCount(), 0);
        finishJobs(workspace);
        QVERIFY(!practice.position().pawnsDue);
        const naive::Point queen = pointOf(practice.position().queen());
        practice.answer({});
        QCOMPARE(practice.rightCount(), naive::Game("blocking:3").isCold(queen.first, queen.second) ? 1 : 0);

        practice.next();
        workspace.activity().cancel();
        QVERIFY(!practice.isActive());
    }
};

WYTHOFF_TEST(PracticeTest)
#include "PracticeTest.moc"
