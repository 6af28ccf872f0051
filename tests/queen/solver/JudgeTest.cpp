#include "queen/solver/ComputerPlayer.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class JudgeTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random{2};
    Progress m_progress;

private slots:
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
};

WYTHOFF_TEST(JudgeTest)
#include "JudgeTest.moc"
