#include "classroom/lesson/ShippedLessons.h"
#include "gallery/games/Catalogue.h"
#include "gallery/model/PlayJson.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class PartizanGamesTest : public QObject {
    Q_OBJECT

    Progress m_progress;
    std::mt19937 m_random{14};

    Analysis analysed(const QString& name, const QString& position, Detail detail = Detail::OneMove)
    {
        const GamePtr game = gameNamed(name);
        return game->analyse(game->read(position), detail, m_progress);
    }

    static QStringList partsOf(const Analysis& analysis)
    {
        QStringList values;
        for (const PartValue& part : analysis.parts)
            values << part.value;
        return values;
    }

private slots:
    void aLongBoardIsWorthTheSameEitherWayRound()
    {
        // Berlekamp, "Blockbusting and Domineering" (1988): the second player wins 2 × 13.
        QCOMPARE(analysed("domineering", "2x13").value, "0");
        QCOMPARE(analysed("domineering", "13x2").value, "0");
        QCOMPARE(analysed("amazons", 'x' + QString(31, '.')).value, "31");
    }

    void whatIsTooLargeIsNotKnownButItsSmallRegionsAre()
    {
        const Analysis analysis =
            analysed("amazons", "x.#.......|###..x....|.......o..|..........|..........");
        QVERIFY(!analysis.outcome && analysis.value.isEmpty() && analysis.limit.contains("too large"));
        QCOMPARE(partsOf(analysis), (QStringList{"1", ""}));
    }

    void guessesBeatRandomPlayAndTurnPerfect_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("domineering") << "8x8";
        QTest::newRow("amazons") << "x...o|.....|.....|.....|o...x";
    }

    void guessesBeatRandomPlayAndTurnPerfect()
    {
        QFETCH(QString, start);
        const GamePtr game = gameNamed(QTest::currentDataTag());
        Record record({game, game->read(start)});
        int guesses = 0;
        int proved = 0;
        while (!record.isOver()) {
            if (record.mover() == Side::Left) {
                const std::vector<Move> moves = game->moves(record.board(), Side::Left, 5000);
                record.play(moves[m_random() % moves.size()]);
                continue;
            }
            const std::vector<Move> best = game->analyse(record.board(), Detail::OneMove, m_progress).best[1];
            ++(best.empty() ? guesses : proved);
            record.play(best.empty() ? game->guess(record.board(), Side::Right, m_random(), m_progress)
                                     : best.front());
        }
        QVERIFY(record.winner() == Side::Right && guesses > 0 && proved > 0);
    }

    void amazonsHasItsUsualStarts()
    {
        QCOMPARE(textOf(makeAmazons()->read("6x6")), "..o...|......|x.....|.....x|......|...o..");
        QVERIFY(
            textOf(makeAmazons()->read("10x10")).startsWith("...o..o...|..........|..........|o........o|"));
        QCOMPARE(textOf(makeAmazons()->read(QString("......|").repeated(6))).count('.'), 36);
    }

    void aLostGameIsLostByAsLittleAsPossible()
    {
        // After its cut into 2 the cake is worth −2; into 3, −3; into 6, −18.
        const GamePtr game = makeMaundy();
        const Board cake = game->read("4x6");
        QCOMPARE(textOf(game->after(cake, Side::Left, game->guess(cake, Side::Left, 5, m_progress))),
                 "4x3+4x3");
    }

    void savedMovesKeepTheirMeaning()
    {
        const QList<std::array<const char*, 4>> rows{
            {"amazons", "x..|..o", "[0, 1, 0], [5, 2, 4]", "#xo|.#."},
            {"clobber", "xo|ox", "[3, 1], [2, 0]", "ox|.."},
            {"toads", "t.f.", "[0], [2]", "ft.."},
            {"maundy", "2x4+3x1", "[3], [9]", "2x1+2x1+2x1+2x1+1x1+1x1+1x1"},
            {"value", "*2 + {2|0}", "[3], [5]", "* + 0"}};
        for (const std::array<const char*, 4>& row : rows) {
            const QString file =
                QString("{'format': 'wythoff-gallery-game', 'version': 1, 'game': '%1', 'start': '%2', "
                        "'players': ['human', 'human'], 'begins': 'left', 'moves': [%3], 'cursor': 2}")
                    .arg(row[0], row[1], row[2])
                    .replace('\'', '"');
            QCOMPARE(textOf(readRecord(JsonField::parse(file.toUtf8())).board()), row[3]);
        }
    }

    void theLessonsAnswersAreTrue()
    {
        const std::vector<LessonStep> steps = shippedLesson("8-values").value().steps;
        const QList<QStringList> parts{
            {"2", "-1", "-1"}, {"2", "-1", "-1"}, {"1/2"}, {"1/2", "1/2", "-1"}, {"*"}, {"+-1"}};
        for (int index = 0; index < parts.size(); ++index)
            QCOMPARE(partsOf(analysed("domineering", steps.at(index + 1).scene["start"].toString())),
                     parts[index]);
        naive::Gallery naive("domineering");
        QVERIFY(!naive.wins(steps[4].scene["start"].toString(), true) &&
                !naive.wins(steps[4].scene["start"].toString(), false));
        const QStringList winning = naive.best(steps[7].scene["start"].toString(), true);
        QVERIFY(!winning.isEmpty());
        for (const QString& position : winning) // Each is in the square region at the top left.
            QVERIFY2(!position.startsWith(".."), qPrintable(position));
    }
};

WYTHOFF_TEST(PartizanGamesTest)

} // namespace wythoff::gallery

#include "PartizanGamesTest.moc"
