#include "queen/scene/Snapshot.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class SnapshotTest : public QObject {
    Q_OBJECT

    static Snapshot revealing(Layers layers, int sieveSteps = 0)
    {
        Progress progress;
        const SolverResults results{solved("wythoff", 0),
                                    std::make_shared<GrundyTable>(Movement::queen(), 16, 16, progress),
                                    solved("nim", 0)};
        return {
            Variant(),
            results,
            {Variant().rules().start({{5, 10}}), Wins{{SquareSet::of({{5, 3}})}}},
            {.hideAnswers = true, .layers = plainLayers | layers, .litValue = 0, .sieveSteps = sieveSteps}};
    }

private slots:
    void holdsNoHiddenAnswer()
    {
        const Snapshot hidden = revealing({});
        QCOMPARE(hidden.solution->heat({3, 5}), Heat::Unknown);
        QVERIFY(hidden.solution->coldIn(cornerBox(20)).empty());
        QVERIFY(hidden.solution->sight(cornerBox(20)).spots.empty());
        QVERIFY(hidden.solution->pairCount() == BigInt(0));
        QVERIFY(hidden.solution->beams().empty());
        QVERIFY(!hidden.judge);
        QVERIFY(!hidden.heats);
        QVERIFY(!hidden.grundy);
        QVERIFY(!hidden.lit);
        QVERIFY(!hidden.compared);
        QVERIFY(hidden.wins.empty());
    }

    void eachLayerRevealsOnlyItsOwn()
    {
        for (const Layer layer : {Layer::ColdSquares, Layer::Beams, Layer::Verdicts, Layer::Grundy}) {
            const Snapshot shown = revealing(layer);
            QCOMPARE(shown.solution->heat({3, 5}), layer == Layer::ColdSquares ? Heat::Cold : Heat::Unknown);
            QCOMPARE(shown.compared != nullptr, layer == Layer::ColdSquares);
            QCOMPARE(shown.solution->beams().size(), layer == Layer::Beams ? 1U : 0U);
            QCOMPARE(shown.judge.has_value(), layer == Layer::Verdicts);
            QCOMPARE(shown.wins.count(), layer == Layer::Verdicts ? 1 : 0);
            QVERIFY(!shown.judge || shown.judge->solution().beams().empty());
            QCOMPARE(shown.grundy != nullptr, layer == Layer::Grundy);
            QCOMPARE(shown.lit != nullptr, layer == Layer::Grundy);
        }
    }

    void theSieveRevealsOnlyItsSteps()
    {
        const Snapshot shown = revealing({}, 3);
        QVERIFY(shown.pairNumber({5, 3}) == BigInt(2));
        QVERIFY(!shown.pairNumber({4, 7}));
    }
};

WYTHOFF_TEST(SnapshotTest)
#include "SnapshotTest.moc"
