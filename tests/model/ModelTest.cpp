#include "queen/model/AnswersModel.h"
#include "queen/model/MoveListModel.h"
#include "queen/model/Reasons.h"
#include "queen/model/StartSquares.h"
#include "queen/model/StateKeeper.h"
#include "support/Checks.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

using namespace wythoff;

class ModelTest : public QObject {
    Q_OBJECT

    static constexpr Players twoPeople{{false, false}};

    static QString rowText(const QAbstractItemModel& model, int row, int role = Qt::DisplayRole)
    {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data(role).toString().replace(QChar::Nbsp, ' ');
        return cells.join('|');
    }

private slots:
    void coldPositionsStartAtAnyNumber()
    {
        ColdPositionsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSolution(solved("wythoff", 0));
        QCOMPARE(rowText(model, 0), "0|0|0|0|");
        QCOMPARE(rowText(model, 4), "4|6|10|4|1.666667");
        model.setFirstNumber(powerOfTen(30));
        QCOMPARE(rowText(model, 0, ColdPositionsModel::fullTextRole).section('|', 1, 2),
                 "1618033988749894848204586834365|2618033988749894848204586834365");
        model.setSolution(solved("gdwn:1,2", 10));
        QCOMPARE(model.rowCount(), 0);
        model.setFirstNumber(0);
        QCOMPARE(model.rowCount(), 7);
    }

    void moveGraphIsALazyTree()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        MoveGraphModel& model = game.moveGraph();
        game.start({}, {{2, 2}}, twoPeople);
        {
            const QAbstractItemModelTester tester(&model);
            game.start({}, {{2, 3}}, twoPeople);
            model.fetchMore({});
            QCOMPARE(model.rowCount(), 7);
            QCOMPARE(rowText(model, 0) + rowText(model, 1), "(1, 2)|cold(2, 1)|cold");
            QVERIFY(rowText(model, 2).endsWith("hot"));
            game.start(Variant::parse("imitation:1,1"), {{2, 3}}, twoPeople);
            game.start({}, {{1, 1}, {0, 2}}, twoPeople);
        }
        game.start({}, {{powerOfTen(50), 3 * powerOfTen(50)}}, twoPeople);
        QCOMPARE(model.rowCount(), 0);
        model.fetchMore({});
        model.fetchMore({});
        QCOMPARE(model.rowCount(), 2 * MoveGraphModel::pageSize);
        QVERIFY(model.canFetchMore({}) && rowText(model, 0).endsWith("cold"));

        game.start({}, {solved("wythoff", 0)->pair(powerOfTen(40))}, twoPeople);
        QTRY_VERIFY(workspace.activity().isIdle());
        model.requestOutline();
        QTRY_VERIFY(model.outline());
        QVERIFY(model.outline()->movesLeft == BigInt(2 * powerOfTen(40)));
    }

    void undoPassesOverTheComputer()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        game.setPace(0);
        game.start({}, {{25, 30}}, {});
        QVERIFY(game.play(Move::ofQueen({24, 30})));
        QVERIFY(!game.play(Move::ofQueen({23, 30})));
        QTRY_COMPARE(game.history().cursor(), 2);
        QCOMPARE(game.position().queen(), Square(Square{9, 15}));
        game.undo();
        QCOMPARE(game.history().cursor(), 0);
        game.redo();
        QCOMPARE(game.history().cursor(), 2);
        game.goTo(1);
        QVERIFY(game.isComputerWaiting() && workspace.activity().isIdle());
    }

    void undoBringsBackAReplacedGame()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        game.start({}, {{13, 9}}, twoPeople);
        QVERIFY(!game.canUndo() && game.play(Move::ofQueen({10, 6})));
        const SavedGame before = game.game();
        game.setVariant(Variant::parse("gdwn:1,2"));
        game.setVariant(Variant::parse("gdwn:1,3"));
        game.undo();
        QVERIFY(game.game() == before);
    }

    void twoComputersPauseAndStep()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        game.setPace(0);
        game.start({}, {{8, 13}}, {{true, true}});
        game.setPaused(true);
        game.step();
        QTRY_COMPARE(game.history().length(), 1);
        QTest::qWait(50);
        QCOMPARE(game.history().length(), 1);
        game.setPaused(false);
        QTRY_VERIFY(game.isOver());
        QCOMPARE(game.history().length(), 10); // Twice the pair's number.
    }

    void reviewMarksMovesThatThrowAWinAway()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        MoveListModel list(game);
        const QAbstractItemModelTester tester(&list);
        game.start({}, {{5, 10}}, twoPeople);
        QVERIFY(game.play(Move::ofQueen({5, 9})) && game.play(Move::ofQueen({5, 3})) &&
                game.play(Move::ofQueen({3, 3})));
        QVERIFY(list.missedWins(1).empty());
        QVERIFY(game.play(Move::ofQueen({0, 0})));
        QCOMPARE(rowText(list, 1), "1|Player 1|(5, 10) → (5, 9)|✗ Missed a win: (5, 3)");
        QVERIFY(list.missedWins(2).empty() && list.missedWins(3).empty() && list.missedWins(4).empty());
    }

    void solvingExtendsCancelsAndResumes()
    {
        Workspace workspace;
        GameModel& game = workspace.game();
        game.start(Variant::parse("maharaja"), {{300'000, 400'000}}, twoPeople);
        QCOMPARE(game.heat(), Heat::Unknown);
        workspace.activity().cancel();
        QVERIFY(workspace.activity().isIdle() && game.solutions().isStopped());
        QVERIFY(workspace.narration().standing().contains("not known"));
        workspace.resumeSolving();
        QTRY_COMPARE_WITH_TIMEOUT(game.heat(), Heat::Hot, 60'000);
    }

    void aNewerJobSupersedesTheOlder()
    {
        Activity activity;
        Job job(activity);
        QList<int> delivered;
        const auto slow = [](Progress&) {
            QThread::msleep(30);
            return 1;
        };
        job.start("old", slow, [&](int result) { delivered << result; });
        job.start(
            "new", [](Progress&) { return 2; }, [&](int result) { delivered << result; });
        QTRY_VERIFY(activity.isIdle());
        QTest::qWait(80);
        QCOMPARE(delivered, QList{2});

        const QSignalSpy failed(&activity, &Activity::failed);
        job.start(
            "failing", [](Progress&) -> int { throw OutOfMemory(5e9); }, [](int) {});
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("5000 MB"));
    }

    void randomStartsHaveTheHeatAskedFor_data() { addRowPerFamily(); }

    void randomStartsHaveTheHeatAskedFor()
    {
        QFETCH(QString, rule);
        naive::Game game(rule);
        std::mt19937_64 random(5);
        for (int round = 0; round < 20; ++round) {
            const naive::Point queen = pointOf(
                randomQueens(Variant::parse(rule), 1, 16, round % 2 == 0 ? Heat::Hot : Heat::Cold, random)
                    .at(0));
            QCOMPARE(game.isCold(queen.first, queen.second), round % 2 == 1);
        }
    }

    void checkShowsOnlyTheWrongMarks()
    {
        Workspace workspace;
        Discovery& discovery = workspace.discovery();
        for (const Square& square :
             {Square{1, 2}, Square{2, 3}, Square{3, 5}, Square{3, 5}, Square{4, 4}, Square{4, 4}})
            discovery.cycleMark(square);
        QVERIFY(discovery.checkMarks().contains("is not cold"));
        QCOMPARE(discovery.wrongMarks(), std::vector<Square>({{2, 3}, {3, 5}}));
        QVERIFY(discovery.proofs() == std::vector<Drawing>({{{2, 3}, {1, 2}}}));
        discovery.cycleMark({3, 5});
        QVERIFY(discovery.wrongMarks().empty());
    }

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

    void whyFillsInTheNumbers()
    {
        Workspace workspace;
        workspace.game().solutions().coverGrundy({0, 0});
        QTRY_VERIFY(workspace.activity().isIdle());
        QString text;
        for (const Explanation& explanation :
             explainSquare(workspace.game().solutions(), {13, 9}, workspace.stage()))
            text += explanation.title + ' ' + explanation.text + '\n';
        text.replace(QChar::Nbsp, ' ');
        for (const char* part : {"(13, 9) is hot", "Take 3 from both piles, to reach (10, 6)",
                                 "Take 1 from pile y, to reach (13, 8)", "n = 4 does. That pair is (6, 10)",
                                 "9 in pair 6, which is (9, 15)", "one more zero makes 15"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(text.contains(QString("The first gap, %1,").arg(naive::Game("wythoff").grundy(13, 9))));
    }

    void aListOfPositionsBecomesATable()
    {
        Progress progress;
        AnswersModel model(AnswersModel::answerFile(SOURCE_DIR "/tests/data/class-list.csv", {}, progress),
                           nullptr);
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hot|(10, 6) or (13, 8)");
        QCOMPARE(rowText(model, 1), "3|(10, 6)|cold|");
        model.setTellsVerdicts(false);
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hidden|");
    }

    void theLastStateComesBackAfterACrash()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/state.json");
        Workspace before;
        const StateKeeper keeper(before, path);
        before.game().start(Variant::parse("lucas", true), {{9, 9}}, twoPeople);
        before.game().play(Move::ofQueen({9, 4}));
        before.stage().setAnswersHidden(true);
        before.lesson().open({"Unsaved", {}});
        before.lesson().insertStep({"Caption", before.scene()});
        QTRY_VERIFY(QFile::exists(path));

        Workspace after;
        QCOMPARE(StateKeeper(after, path).restore(), QString());
        QVERIFY(after.lastState() == before.lastState());

        QVERIFY(QFile::resize(path, 40));
        QVERIFY(StateKeeper(after, path).restore().contains("damaged"));
        QCOMPARE(QDir(folder.filePath("new")).entryList({"state.json.*"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
