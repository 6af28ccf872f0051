#include "queen/solver/analysis/Comparison.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/solver/analysis/GraphOutline.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class AnalysisTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void outlineCountsMovesAndDecisions()
    {
        const Judge judge(Variant().rules(), solved("wythoff", 0));
        const GraphOutline outline = outlineGraph(judge, judge.rules().start({{7, 10}}), m_progress);
        naive::Game game("wythoff");
        int decisions = 0;
        std::size_t moves = 0;
        std::size_t wins = 0;
        for (int x = 0; x <= 7; ++x) {
            for (int y = 0; y <= 10; ++y) {
                const std::size_t own = game.winningMoves(x, y).size();
                decisions += own > 0 && own < game.options(x, y).size() ? 1 : 0;
                moves += game.options(x, y).size();
                wins += own;
            }
        }
        QCOMPARE(outline.census->decisions, decisions);
        QCOMPARE(outline.edges.size(), moves);
        QVERIFY(std::cmp_equal(
            std::count_if(outline.edges.begin(), outline.edges.end(), [](auto edge) { return edge.wins; }),
            wins));
        QVERIFY(outline.movesLeft == BigInt(game.length(7, 10)));
        QCOMPARE(std::ssize(outline.tiers), game.length(7, 10) + 1);
    }

    void checkReportsAPlantedDifference()
    {
        std::array<std::vector<Cell>, 4> sets;
        for (std::size_t index = 0; index < sets.size(); ++index)
            sets[index] = coldSquaresBy(allDescriptions[index], 32, m_progress);
        QVERIFY(compareDescriptions(sets).differences.empty());
        QCOMPARE(sets[0].size(), 25U);

        std::replace(sets[2].begin(), sets[2].end(), Cell{8, 13}, Cell{8, 14});
        const DescriptionCheck check = compareDescriptions(sets);
        QCOMPARE(check.differences.size(), 2U);
        QCOMPARE(check.differences[0].cell.square(), Square(Cell{8, 13}.square()));
        QVERIFY(!check.agreesWithGame(Description::Fibonacci));
        QVERIFY(check.agreesWithGame(Description::Beatty));
        QVERIFY(check.agreesWithGame(Description::Greedy));
    }

    void comparisonNamesTheFirstDifference()
    {
        const SolutionPtr classic = solved("wythoff", 0);
        const Comparison differing = compareSolutions(*classic, *solved("gdwn:2,4", 1000), 5000, m_progress);
        QCOMPARE(differing.firstDifference.value(), Cell({8, 13}).square());
        QVERIFY(differing.coldInFirst);
        const Comparison same =
            compareSolutions(*classic, *solved("custom:slide=1/1,3/4", 1000), 5000, m_progress);
        QVERIFY(!same.firstDifference);
        QCOMPARE(same.side, 1001);
    }
};

WYTHOFF_TEST(AnalysisTest)
#include "AnalysisTest.moc"
