#include "gallery/games/Catalogue.h"
#include "gallery/model/Record.h"
#include "gallery/solver/MooreSearch.h"
#include "support/Checks.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class LargeGamesTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    Analysis analysed(const QString& name, const QString& position)
    {
        const GamePtr game = gameNamed(name);
        return game->analyse(game->read(position), Detail::Everything, m_progress);
    }

private slots:
    void cramValues()
    {
        // One row is Dawson's Kayles, OEIS A002187. The others come from an independent search.
        const QList<QList<int>> values{{0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0},
                                       {1, 0, 1, 0, 1, 0, 1, 0, 1},
                                       {1, 1, 0, 1, 1, 4, 1, 3, 1},
                                       {2, 0, 1, 0, 2, 0, 3},
                                       {0, 1, 1, 2, 0, 2}};
        for (int rows = 1; rows <= values.size(); ++rows) {
            for (int columns = 1; columns <= values[rows - 1].size(); ++columns)
                QCOMPARE(analysed("cram", QString("%1x%2").arg(rows).arg(columns)).value,
                         nimberText(values[rows - 1][columns - 1]));
        }
    }

    void whatCramsReasonsClaimIsTrue()
    {
        naive::Gallery naive("cram");
        QCOMPARE(naive.grundy("..|.."), 0);
        QCOMPARE(naive.grundy("##.#|...#|....|...."), 1); // After a domino and its quarter turn.
    }

    void pastItsSearchCramGuessesNothing()
    {
        QVERIFY(!analysed("cram", "7x7").isKnown());
        const Analysis odd = analysed("cram", "15x16");
        QVERIFY(odd.outcome == Outcome::Next && odd.value.isEmpty() && !odd.listsAllMoves);
    }

    void theWinnerBeatsRandomPlay_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("start");
        QTest::addColumn<bool>("isLeft");
        QTest::addColumn<bool>("begins");
        QTest::newRow("Cram, even") << "cram"
                                    << "16x16" << true << false;
        QTest::newRow("Cram, one odd side") << "cram"
                                            << "9x10" << true << true;
        QTest::newRow("Short") << "switching"
                               << "bridgit:7" << true << true;
        QTest::newRow("Cut") << "switching"
                             << "bridgit:7" << false << true;
        QTest::newRow("turtles") << "mock-turtles" << QString("HT").repeated(31) + "TH" << true << true;
        QTest::newRow("Moore") << "moore:3"
                               << "12,12,12,12,12,12,12" << true << false;
        QTest::newRow("piles") << "piles"
                               << "200,300,300" << true << true;
    }

    void theWinnerBeatsRandomPlay()
    {
        QFETCH(QString, name);
        QFETCH(QString, start);
        QFETCH(bool, isLeft);
        QFETCH(bool, begins);
        const Side winner = isLeft ? Side::Left : Side::Right;
        const GamePtr game = gameNamed(name);
        Record record({game, game->read(start), {}, {}, 0, begins ? winner : opposite(winner)});
        std::mt19937 random(7);
        while (!record.isOver()) {
            const std::vector<Move> moves =
                record.mover() == winner
                    ? game->analyse(record.board(), Detail::OneMove, m_progress).best.at(indexOf(winner))
                    : game->moves(record.board(), record.mover(), 5000);
            QVERIFY(!moves.empty());
            record.play(record.mover() == winner ? game->choose(record.board(), moves, random())
                                                 : moves[random() % moves.size()]);
        }
        QCOMPARE(record.winner(), winner);
    }

    void theStatedSizesAreSolved()
    {
        const GamePtr switching = makeSwitching();
        QCOMPARE(spotCount(switching->read("bridgit:30")), 30 * 30 + 29 * 29);
        QCOMPARE(switching->analyse(switching->read("bridgit:30"), Detail::Outcome, m_progress).outcome,
                 Outcome::Next);
        QCOMPARE(analysed("coins", QString("1,2,").repeated(5000)).margin, 5000); // Take every 2.
        QCOMPARE(analysed("nim", "2^100000,2^100000+5").value, "*5");
        QCOMPARE(analysed("moore:2", "10^50,10^50,10^40").outcome, Outcome::Previous); // All even: copy.
        QVERIFY(MooreSearch::largestFor(7) >= 12);
    }

    void theProvedConditionsAgreeWithTheSearch()
    {
        std::mt19937 random(3);
        for (int heaps = 1; heaps <= 7; ++heaps) {
            for (int width = 1; width <= 7; ++width) {
                MooreSearch search(width, m_progress);
                for (int round = 0; round < 100 && isConditionProved(heaps, width); ++round) {
                    std::vector<int> sizes(heaps);
                    std::generate(sizes.begin(), sizes.end(),
                                  [&] { return static_cast<int>(random() % 10); });
                    const Board board = Heaps{{sizes.begin(), sizes.end()}};
                    QCOMPARE(makeMoore(width)->analyse(board, Detail::Outcome, m_progress).outcome ==
                                 Outcome::Previous,
                             search.isLost(sizes));
                }
            }
        }
    }

    void positionsAsPeopleTypeThem()
    {
        const QList<std::array<QString, 3>> cases{
            {"cram", " 2 × 3 ", "...|..."},
            {"CRAM", "2X3", "...|..."},
            {"cram", "… / .#.", "...|.#."},
            {"cram", "..\r\n#.\r\n", "..|#."},
            {"nim", "(3, 4, 5)", "3,4,5"},
            {"nim", "۳；۴；5,", "3,4,5"},
            {"mock-turtles", "t, h, H", "THH"},
            {"coins", "8 −3", "8,-3"},
            {"switching", "A – c, c = B", "A-c c=B"},
            {"switching", "BridgIt: 2", "A-r1c1 r1c1-B r1c1-r2c1 A-r2c1 r2c1-B"}};
        for (const std::array<QString, 3>& each : cases)
            QCOMPARE(textOf(gameNamed(each[0])->read(each[1])), each[2]);
    }
};

WYTHOFF_TEST(LargeGamesTest)

} // namespace wythoff::gallery

#include "LargeGamesTest.moc"
