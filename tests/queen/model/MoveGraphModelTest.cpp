#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <set>

using namespace wythoff;

class MoveGraphModelTest : public QObject {
    Q_OBJECT

private slots:
    void moveGraphIsALazyTree()
    {
        Alone<Workspace> workspace;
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
        QVERIFY(model.canFetchMore({}));
        QVERIFY(rowText(model, 0).endsWith("cold"));

        game.start({}, {solved("wythoff", 0)->pair(powerOfTen(40))}, twoPeople);
        QTRY_VERIFY(workspace.activity().isIdle());
        model.requestOutline();
        QTRY_VERIFY(model.outline());
        QVERIFY(model.outline()->movesLeft == BigInt(2 * powerOfTen(40)));
    }

    void aFormulasMovesAreListedOnceEach()
    {
        const Variant variant = Variant::parse("formula:(i+j)%2 == 1");
        Activity activity;
        MoveGraphModel model(activity);
        model.setRoot(variant, Judge(variant.rules(), solved(variant.name(), 31)),
                      variant.rules().start({{20, 21}}));
        while (model.canFetchMore({}))
            model.fetchMore({});
        std::set<Square> listed;
        for (int row = 0; row < model.rowCount(); ++row)
            listed.insert(MoveGraphModel::move(model.index(row, 0)).to);
        QCOMPARE(model.rowCount(), 21 * 22 / 2);
        QCOMPARE(std::ssize(listed), model.rowCount());
    }

    void lateVerdictsPutTheWinningMovesFirst()
    {
        const Variant variant;
        const Position root = variant.rules().start({{141, 88}});
        const Judge blind(variant.rules(),
                          solved("custom:slide=1/1", 5)); // Wythoff's cold squares, near the corner only.
        Activity activity;
        MoveGraphModel model(activity);
        model.setRoot(variant, blind, root);
        model.fetchMore({});
        QCOMPARE(rowText(model, 0), "(140, 88)|not known");
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        model.setRoot(variant, Judge(variant.rules(), solved("custom:slide=1/1", 20)), root);
        QCOMPARE(resets.size(), 0);
        model.setRoot(variant, Judge(variant.rules(), solved("wythoff", 0)), root);

        naive::Game game("wythoff");
        while (model.canFetchMore({}))
            model.fetchMore({});
        std::vector<naive::Point> listed;
        for (int row = 0; row < model.rowCount(); ++row)
            listed.push_back(pointOf(MoveGraphModel::move(model.index(row, 0)).to));
        const std::vector<naive::Point> wins = game.winningMoves(141, 88);
        QVERIFY(!wins.empty());
        QCOMPARE(std::vector(listed.begin(), listed.begin() + std::ssize(wins)), wins);
        std::sort(listed.begin(), listed.end());
        QCOMPARE(listed, game.options(141, 88));
    }
};

WYTHOFF_TEST(MoveGraphModelTest)
#include "MoveGraphModelTest.moc"
