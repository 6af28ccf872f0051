// A program as it was written against release 1.0: its includes, its target, its calls.
#include "families/Family.h"
#include "model/GameModel.h"
#include "solver/Judge.h"
#include "support/NaiveGame.h"
#include "text/InputError.h"

#include <QSignalSpy>
#include <QTest>

namespace wythoff {
Family leaperFamily();
}

using namespace wythoff;

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void aFamilyByTheRecipeIsSolved()
    {
        const Variant variant = Variant::initial(leaperFamily());
        Progress progress;
        const Judge judge(variant.rules(), variant.method().solve(30, progress));
        naive::Game game("custom:slide=1/1:leap=1/3");
        for (int x = 0; x < 30; ++x) {
            for (int y = 0; y < 30; ++y)
                QCOMPARE(judge.heat(variant.rules().start({{x, y}})) == Heat::Cold, game.isCold(x, y));
        }
        QVERIFY(variant.title().startsWith("Queen and leaper"));
        QVERIFY_THROWS_EXCEPTION(InputError, Variant(leaperFamily(), {.numbers = {1}}));
    }

    void gameModelPlaysByItself()
    {
        Activity activity;
        GameModel game(activity);
        const QSignalSpy changed(&game, &GameModel::changed);
        game.setPace(0);
        game.start({}, {{25, 30}}, {});
        QVERIFY(game.play(Move::ofQueen({24, 30})));
        QTRY_VERIFY((game.position().queen() == Square{9, 15}));
        QCOMPARE(game.heat(), Heat::Cold);
        QCOMPARE(changed.size(), 3);
        QCOMPARE(game.coldPositions().index(4, ColdPositionsModel::Y).data().toString(), "10");
        QVERIFY(game.moveGraph().hasChildren());
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "ReleasedTest.moc"
