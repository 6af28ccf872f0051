#include "support/Models.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace wythoff;

class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    void undoPassesOverTheComputer()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        game.computer().setPace(0);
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
        QVERIFY(game.computer().isWaiting());
        QVERIFY(workspace.activity().isIdle());
    }

    void undoBringsBackAReplacedGame()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        game.start({}, {{13, 9}}, twoPeople);
        QVERIFY(!game.canUndo());
        QVERIFY(game.play(Move::ofQueen({10, 6})));
        const SavedGame before = game.game();
        game.setVariant(Variant::parse("gdwn:1,2"));
        game.setVariant(Variant::parse("gdwn:1,3"));
        game.undo();
        QVERIFY(game.game() == before);
    }

    void solvingExtendsCancelsAndResumes()
    {
        Alone<Workspace> workspace;
        GameModel& game = workspace.game();
        game.start(Variant::parse("maharaja"), {{300'000, 400'000}}, twoPeople);
        QCOMPARE(game.heat(), Heat::Unknown);
        workspace.activity().cancel();
        QVERIFY(workspace.activity().isIdle());
        QVERIFY(game.solutions().isStopped());
        QVERIFY(workspace.snapshots().narration().standing().contains("not known"));
        workspace.scheduler().resume();
        QTRY_COMPARE_WITH_TIMEOUT(game.heat(), Heat::Hot, 60'000);
    }

    void aSignalSaysWhatChanged()
    {
        Activity activity;
        GameModel game(activity);
        game.start({}, {{13, 9}}, twoPeople);
        const QSignalSpy changed(&game, &GameModel::changed);
        game.play(Move::ofQueen({10, 6}));
        game.solutions().coverGrundy({0, 0});
        QTRY_COMPARE(changed.size(), 2);
        game.computer().setPaused(true);
        QCOMPARE(changed, (QList<QVariantList>{{GameModel::Moved | GameModel::PositionChanged},
                                               {int{GameModel::AnalysisChanged}},
                                               {int{GameModel::ComputerChanged}}}));
    }

    void derivedModelsAreWholeBeforeAnyViewHears()
    {
        Activity activity;
        GameModel game(activity);
        QString heard;
        game.onChange(GameModel::Started, this, [&] { heard += "view "; });
        game.deriveOn(GameModel::Started, this, [&] { heard += "model "; });
        game.onChange(GameModel::Moved, this, [&] { heard += "unwanted "; });
        game.playAgain();
        QCOMPARE(heard, "model view ");
    }
};

WYTHOFF_TEST(GameModelTest)
#include "GameModelTest.moc"
