#include "queen/solver/ComputerPlayer.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class ComputerPlayerTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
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
        QVERIFY(slips[0] < slips[1]);
        QVERIFY(slips[1] < slips[2]);
        QVERIFY(slips[2] < slips[3]);
    }
};

WYTHOFF_TEST(ComputerPlayerTest)
#include "ComputerPlayerTest.moc"
