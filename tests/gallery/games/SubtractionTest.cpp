#include "gallery/games/Catalogue.h"
#include "gallery/solver/SubtractionValues.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <random>
#include <set>

namespace wythoff::gallery {

class SubtractionTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void thePeriodGivesWhatWorkingEveryPileOutDoes()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 60; ++round) {
            std::set<int> amounts;
            for (int count = 1 + round % 5; count > 0; --count)
                amounts.insert(1 + static_cast<int>(random() % 24));
            const SubtractionValues values({amounts.begin(), amounts.end()}, m_progress);
            std::vector<int> plain;
            for (int pile = 0; pile < std::max(3000, 3 * values.workedOut()); ++pile) {
                int value = 0;
                while (std::any_of(amounts.begin(), amounts.end(), [&](int amount) {
                    return amount <= pile && plain[pile - amount] == value;
                }))
                    ++value;
                QCOMPARE(values.at(pile), plain.emplace_back(value));
            }
            // It is the shortest period, from the earliest pile.
            const SubtractionValues::Period period = values.period().value();
            const auto repeats = [&](int start, int length) {
                return std::equal(plain.begin() + start + length, plain.end(), plain.begin() + start);
            };
            QVERIFY(repeats(period.start, period.length) &&
                    (period.start == 0 || !repeats(period.start - 1, period.length)));
            for (int shorter = 1; shorter < period.length; ++shorter)
                QVERIFY(!repeats(period.start, shorter));
        }
    }

    /// The lost piles are the multiples of 5.
    void aPileOfAnySizeIsAnswered()
    {
        const GamePtr game = gameNamed("Subtract: 4, 3, 2, 1, 1");
        QCOMPARE(game->name(), "subtract:1,2,3,4");
        QCOMPARE(game->analyse(game->read("10^100000"), Detail::Everything, m_progress).outcome,
                 Outcome::Previous);
        const Analysis race =
            game->analyse(game->read(game->info().starts.front()), Detail::Everything, m_progress);
        QVERIFY(race.best[0] == (std::vector<Move>{{{0, 3}}}));
    }

    void badAmountsAreRefusedWithAnExample()
    {
        for (const char* name :
             {"subtract", "subtract:", "subtract:0,1", "subtract:1001", "subtract:a", "subtract:-1"})
            QVERIFY2(refusalOf([&] { gameNamed(name); }).contains("as in subtract:1,2,3,4"), name);
    }
};

WYTHOFF_TEST(SubtractionTest)

} // namespace wythoff::gallery

#include "SubtractionTest.moc"
