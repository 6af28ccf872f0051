#include "common/math/RootWalker.h"
#include "queen/solver/ComputerPlayer.h"
#include "queen/solver/analysis/Comparison.h"
#include "queen/solver/analysis/FourDescriptions.h"
#include "queen/solver/analysis/GraphOutline.h"
#include "queen/solver/grundy/GeneralGrundy.h"
#include "support/Checks.h"

using namespace wythoff;

class SolverTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random{2};
    Progress m_progress;

private slots:
    void rootWalkerAgreesWithSquareRoots()
    {
        for (const int radicand : {5, 8, 104}) {
            for (const int stride : {1, 3}) {
                RootWalker<std::int64_t> small(radicand, 0, stride);
                RootWalker<BigInt> large(radicand, powerOfTen(40), stride);
                for (BigInt n = 0; n < 3000; n += stride, small.advance(), large.advance()) {
                    const BigInt far = n + powerOfTen(40);
                    QVERIFY(big(small.root()) == sqrt(n * n * radicand));
                    QVERIFY(large.root() == sqrt(far * far * radicand));
                }
            }
        }
    }

    void winningMovesAreLegalAndColdAtAnySize_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"wythoff", "nim", "m-wythoff:7", "modulo:3,4", "shifted:2,5,3", "nim-ab:1,2",
                                 "nim-ab:5,3", "nim-ab:2,9"})
            QTest::newRow(rule) << rule;
    }

    void winningMovesAreLegalAndColdAtAnySize()
    {
        QFETCH(QString, rule);
        const Judge judge(Variant::parse(rule).rules(), solved(rule, powerOfTen(103)));
        for (int digits = 2; digits <= 100; ++digits) {
            const BigInt limit = powerOfTen(digits);
            const Position position =
                judge.rules().start({{randomBelow(limit, m_random) + 10, randomBelow(limit, m_random)}});
            const std::vector<Move> wins = judge.winningMoves(position);
            QCOMPARE(wins.empty(), judge.heat(position) == Heat::Cold);
            for (const Move& win : wins) {
                QVERIFY(!judge.rules().objection(position, win));
                QCOMPARE(judge.solution().heat(win.to), Heat::Cold);
                QVERIFY(judge.winningMoves(judge.rules().after(position, win)).empty());
            }
            const BigInt n = randomBelow(limit, m_random);
            QVERIFY(judge.solution().pairNumber(judge.solution().pair(n)) == n);
            QCOMPARE(judge.solution().pairs(n, 30).back(), judge.solution().pair(n + 29));
        }
    }

    void aFarPileBesideASmallOneIsKnown()
    {
        const BigInt far = powerOfTen(50);
        const Judge sieved(Variant::parse("gdwn:1,2").rules(), solved("gdwn:1,2", 100));
        QVERIFY(sieved.winningMoves(sieved.rules().start({{far, 7}})) == std::vector{Move::ofQueen({10, 7})});
        QCOMPARE(sieved.heat(sieved.rules().start({{far, 101}})), Heat::Unknown);

        // Taking all but (1, 2) from the far pile wins; the reply is too long to be an imitation of anything.
        const Judge imitation(Variant::parse("imitation:1,1").rules(), solved("imitation:1,1", 100));
        const Position pending =
            imitation.rules().after(imitation.rules().start({{3, far}}), Move::ofQueen({1, far}));
        QVERIFY(imitation.winningMoves(pending) == std::vector{Move::ofQueen({1, 2})});
    }

    void severalQueensAgreeWithASearchOfTheSum_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"wythoff", "gdwn:1,2", "modulo:1,2", "lucas"})
            QTest::newRow(rule) << rule;
    }

    void severalQueensAgreeWithASearchOfTheSum()
    {
        QFETCH(QString, rule);
        const Rules rules = Variant::parse(rule).rules();
        const Judge judge(rules, solved(rule, 10),
                          std::make_shared<GrundyTable>(rules.movement, 10, 10, m_progress));
        naive::Game game(rule);
        for (int round = 0; round < 200; ++round) {
            std::vector<Square> queens(2 + round % 2);
            std::vector<naive::Point> points;
            for (Square& queen : queens) {
                queen = {randomBelow(8 - 3 * (round % 2), m_random),
                         randomBelow(8 - 3 * (round % 2), m_random)};
                points.push_back(pointOf(queen));
            }
            std::vector<Move> wins;
            for (int queen = 0; queen < std::ssize(queens); ++queen) {
                std::vector<naive::Point> next = points;
                for (const naive::Point& to : game.options(points[queen].first, points[queen].second)) {
                    next[queen] = to;
                    if (!game.sumWins(next))
                        wins.push_back(Move::ofQueen({to.first, to.second}, queen));
                }
            }
            const Position position = rules.start(queens);
            QVERIFY(judge.winningMoves(position) == wins);
            QCOMPARE(judge.heat(position) == Heat::Hot, game.sumWins(points));
            if (!wins.empty() && round < 40)
                QVERIFY(std::count(wins.begin(), wins.end(),
                                   chooseAct(judge, position, Skill::Perfect, 0, m_progress)) == 1);
        }
    }

    void theLoserHoldsOutAndTheWinnerHurries()
    {
        const Judge judge(Variant().rules(), solved("wythoff", 0));
        naive::Game game("wythoff");
        for (int x = 0; x < 40; ++x) {
            for (int y = 1; y < 40; ++y) {
                const Position position = judge.rules().start({{x, y}});
                const naive::Point to = pointOf(sensibleMove(judge, position).value().to);
                QCOMPARE(game.length(to.first, to.second), game.length(x, y) - 1);
            }
        }
        const Judge other(Variant::parse("maharaja").rules(), solved("maharaja", 100));
        naive::Game maharaja("maharaja");
        for (const Square& cold : other.solution().pairs(1, 10)) {
            const naive::Point to =
                pointOf(chooseAct(other, other.rules().start({cold}), Skill::Perfect, 0, m_progress).to);
            QCOMPARE(maharaja.length(to.first, to.second),
                     maharaja.length(pointOf(cold).first, pointOf(cold).second) - 1);
        }
    }

    void weakerLevelsSlipMoreOften()
    {
        const Judge judge(Variant().rules(), solved("wythoff", 0));
        std::vector<int> slips;
        for (const Skill skill : {Skill::Perfect, Skill::Strong, Skill::Casual, Skill::Beginner}) {
            slips.push_back(0);
            for (int seed = 0; seed < 200; ++seed)
                slips.back() +=
                    chooseAct(judge, judge.rules().start({{5, 10}}), skill, seed, m_progress).to ==
                            Square{5, 3}
                        ? 0
                        : 1;
        }
        QCOMPARE(slips[0], 0);
        QVERIFY(slips[0] < slips[1] && slips[1] < slips[2] && slips[2] < slips[3]);
    }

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

    void tiledGrundyAgreesWithTheGeneralOne()
    {
        constexpr int width = 900;
        constexpr int height = 700;
        std::vector<std::uint16_t> general(std::size_t{width} * height);
        fillGeneralGrundy(Movement::queen(), general.data(), width, height, m_progress);
        const GrundyTable tiled(Movement::queen(), width, height, m_progress);
        for (int index = 0; index < width * height; ++index)
            QCOMPARE(tiled.at(index % width, index / width), general[index]);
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
        QVERIFY(check.agreesWithGame(Description::Beatty) && check.agreesWithGame(Description::Greedy));
    }

    void comparisonNamesTheFirstDifference()
    {
        const SolutionPtr classic = solved("wythoff", 0);
        const Comparison differing = compareSolutions(*classic, *solved("gdwn:2,4", 1000), 5000, m_progress);
        QCOMPARE(differing.firstDifference.value(), Cell({8, 13}).square());
        QVERIFY(differing.coldInFirst);
        const Comparison same = compareSolutions(*classic, *solved("gdwn:3,4", 1000), 5000, m_progress);
        QVERIFY(!same.firstDifference);
        QCOMPARE(same.side, 1001);
    }

    void solversStopWhenCancelled()
    {
        for (const char* rule : {"gdwn:1,2", "blocking:3", "imitation:1,2"}) {
            Progress progress([&progress](double) { progress.cancel(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, Variant::parse(rule).method().solve(10'000, progress));
        }
        Progress progress([&progress](double) { progress.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, GrundyTable(Movement::queen(), 2048, 2048, progress));
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, requireMemory(1e18));
    }
};

QTEST_GUILESS_MAIN(SolverTest)
#include "SolverTest.moc"
