#include "queen/solver/cold/SubstitutionChain.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class SubstitutionChainTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheRuleOfWideGaps_data()
    {
        QTest::addColumn<int>("a");
        QTest::addColumn<int>("b");
        for (const naive::Point& rule : std::vector<naive::Point>{
                 {1, 1}, {1, 2}, {1, 100}, {7, 100}, {3, 10}, {4, 6}, {5, 3}, {100, 1}, {100, 100}})
            QTest::addRow("%d,%d", rule.first, rule.second) << rule.first << rule.second;
    }

    /// The definition by Boros, Gurvich and Oudalov, followed number by number.
    void agreesWithTheRuleOfWideGaps()
    {
        QFETCH(int, a);
        QFETCH(int, b);
        constexpr int count = 20'000;
        Progress progress;
        const SubstitutionChain chain(a, b, powerOfTen(8), progress);
        const std::vector<BigInt> terms = chain.terms(0, count, 1);
        std::set<int> used{0};
        auto last = used.begin();
        for (int n = 1; n < count; ++n) {
            while (std::next(last) != used.end() && *std::next(last) - *last <= b)
                ++last;
            const int x = *last + b;
            used.insert({x, x + a * n});
            QCOMPARE(toMachine(terms[n]), x);
            QCOMPARE(toMachine(chain.terms(n, 1, 1).at(0)), x);
            QCOMPARE(toMachine(chain.smallerBelow(x)), n);
            QCOMPARE(toMachine(chain.largerBelow(x + a * n + 1)), n + 1);
        }
    }
};

WYTHOFF_TEST(SubstitutionChainTest)
#include "SubstitutionChainTest.moc"
