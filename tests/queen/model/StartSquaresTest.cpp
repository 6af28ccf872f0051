#include "queen/model/StartSquares.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class StartSquaresTest : public QObject {
    Q_OBJECT

private slots:
    void randomStartsHaveTheHeatAskedFor_data() { addRowPerFamily(); }

    void randomStartsHaveTheHeatAskedFor()
    {
        QFETCH(QString, rule);
        naive::Game game(rule);
        std::mt19937_64 random(5);
        for (int round = 0; round < 20; ++round) {
            const naive::Point queen = pointOf(
                randomQueens(Variant::parse(rule), 1, 16, round % 2 == 0 ? Heat::Hot : Heat::Cold, random)
                    .at(0));
            QCOMPARE(game.isCold(queen.first, queen.second), round % 2 == 1);
        }
    }
};

WYTHOFF_TEST(StartSquaresTest)
#include "StartSquaresTest.moc"
