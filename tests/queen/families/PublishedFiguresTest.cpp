#include "queen/families/GdwnSurvey.h"
#include "queen/solver/Numeration.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QFile>

using namespace wythoff;

/// Sequences with an A number are from the On-Line Encyclopedia of Integer Sequences (CC BY-SA 4.0).
class PublishedFiguresTest : public QObject {
    Q_OBJECT

    static QString listed(int count, const std::function<BigInt(int)>& term)
    {
        QStringList terms;
        for (int index = 0; index < count; ++index)
            terms << fullText(term(index));
        return terms.join(' ');
    }

    static GrundyTable grundy(const QString& rule, int width, int height)
    {
        Progress progress;
        return {Variant::parse(rule).rules().movement, width, height, progress};
    }

private slots:
    void coldSquaresOfEachFamily()
    {
        QFile file(SOURCE_DIR "/tests/data/cold-squares.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(lines.size(), 31);
        for (const QString& line : lines) {
            QStringList squares;
            for (const Square& square :
                 solved(line.section(' ', 0, 0), 31, line.contains("--misere"))->coldIn(cornerBox(32)))
                squares << fullText(square.x) + ' ' + fullText(square.y);
            QCOMPARE(squares.join("; "), line.section(" | ", 1));
        }
    }

    void oeisSequences()
    {
        const SolutionPtr classic = solved("wythoff", 0);
        const SolutionPtr wide = solved("m-wythoff:2", 0);
        const SolutionPtr connell = solved("modulo:1,2", 0);
        const SolutionPtr maharaja = solved("maharaja", 100);
        QCOMPARE(listed(20, [&](int n) { return classic->pair(n + 1).x; }),
                 "1 3 4 6 8 9 11 12 14 16 17 19 21 22 24 25 27 29 30 32"); // A000201
        QCOMPARE(listed(20, [&](int n) { return classic->pair(n + 1).y; }),
                 "2 5 7 10 13 15 18 20 23 26 28 31 34 36 39 41 44 47 49 52"); // A001950
        QCOMPARE(listed(20, [&](int n) { return wide->pair(n).x; }),
                 "0 1 2 4 5 7 8 9 11 12 14 15 16 18 19 21 22 24 25 26"); // A001951
        QCOMPARE(listed(15, [&](int n) { return wide->pair(n + 1).y; }),
                 "3 6 10 13 17 20 23 27 30 34 37 40 44 47 51"); // A001952
        QCOMPARE(listed(15, [&](int n) { return connell->pair(2 * n + 1).x; }),
                 "0 2 3 4 6 7 9 10 12 13 14 16 17 19 20"); // A001953
        QCOMPARE(listed(15, [&](int n) { return connell->pair(2 * n + 1).y; }),
                 "1 5 8 11 15 18 22 25 29 32 35 39 42 46 49"); // A001954
        QCOMPARE(listed(25,
                        [&](int x) {
                            return maharaja->coldIn({{x, 0}, {x, 100}}).at(0).y;
                        }),
                 "0 3 6 1 5 4 2 10 13 16 7 19 18 8 23 26 9 29 12 11 30 34 37 14 40"); // A307281
    }

    void grundyValues()
    {
        const GrundyTable classic = grundy("wythoff", 1024, 1024);
        const GrundyTable wide = grundy("m-wythoff:2", 11, 21);
        QStringList antidiagonals;
        for (int sum = 0; sum < 8; ++sum)
            antidiagonals << listed(sum + 1, [&](int x) { return classic.at(x, sum - x); });
        QCOMPARE(antidiagonals.join(' '),
                 "0 1 1 2 2 2 3 0 0 3 4 4 1 4 4 5 5 5 5 5 5 6 3 3 6 3 3 6 7 7 4 2 2 4 7 7"); // A004481
        QCOMPARE(listed(25, [&](int n) { return classic.at(n, n); }),
                 "0 2 1 6 7 8 3 5 4 16 14 15 10 9 11 20 13 21 12 25 17 18 19 30 31"); // A047708
        // The values that CGSuite's own tests expect.
        QCOMPARE(listed(21, [&](int y) { return classic.at(10, y); }),
                 "10 11 9 8 13 12 0 15 16 17 14 18 7 6 2 3 1 4 5 23 28");
        QCOMPARE(listed(21, [&](int y) { return wide.at(10, y); }),
                 "10 11 12 13 0 14 9 17 18 19 20 21 22 23 24 25 26 15 28 29 30");
        // Not published: computed apart from the program.
        QCOMPARE(classic.at(100, 50), 127);
        QCOMPARE(classic.at(1000, 1000), 1499);
        QCOMPARE(grundy("wythoff", 1, 5001).at(0, 5000), 5000);
        QCOMPARE(listed(13, [&](int row) { return observePeriod(classic, row).value().period; }),
                 "1 3 3 6 12 24 12 24 24 24 24 48 48");
    }

    void gdwnSplitsForExactlyTheSplittingPairs()
    {
        // (aₙ, bₙ) and (aₙ + 1, bₙ + 1) of Wythoff's game, as Larsson conjectures.
        const std::set<naive::Point> splitting{{1, 2}, {2, 3},  {3, 5},  {4, 6}, {4, 7},
                                               {5, 8}, {6, 10}, {7, 11}, {8, 13}};
        Progress progress;
        for (int q = 2; q <= 13; ++q) {
            for (int p = 1; p < q; ++p) {
                const GdwnOutcome outcome = examineGdwn(Step{p, q}, 1'000'000, progress).outcome;
                QCOMPARE(outcome == GdwnOutcome::Splits, splitting.contains({p, q}));
                QCOMPARE(predictGdwn(p, q) == GdwnOutcome::Splits, splitting.contains({p, q}));
                if (!splitting.contains({p, q}) && q < 1.618 * p) // Proved by Larsson.
                    QCOMPARE(outcome, GdwnOutcome::SameAsWythoff);
            }
        }
    }

    void nimAbAtAnySize()
    {
        // Not published: computed apart from the program, from the formulas of Boros, Gurvich and Oudalov.
        QCOMPARE(fullText(solved("nim-ab:1,2", powerOfTen(19))->pair(powerOfTen(18)).x),
                 "3079595623491438786");
        const std::vector<std::tuple<int, int, QString>> limits{{1, 2, "3.079596"},
                                                                {1, 3, "4.530133"},
                                                                {2, 3, "4.295798"},
                                                                {3, 2, "2.613470"},
                                                                {2, 4, "6.159191"}};
        for (const auto& limit : limits) {
            const int a = std::get<0>(limit);
            const SolutionPtr solution =
                solved(QString("nim-ab:%1,%2").arg(a).arg(std::get<1>(limit)), powerOfTen(102));
            QCOMPARE(ratioText(solution->pair(powerOfTen(100)).x, powerOfTen(100), 6), std::get<2>(limit));
            QCOMPARE(QString::number(a / (solution->beams().at(0).slope.value() - 1), 'f', 6),
                     std::get<2>(limit));
        }
    }

    void lucasDigitsPredictThePairs()
    {
        const Numeration lucas = Numeration::lucas();
        const SolutionPtr solution = solved("lucas", 900);
        for (int a = 1; a < 900; ++a) {
            const std::string digits = lucas.digits(a);
            QCOMPARE(fullText(lucas.value(digits)), QString::number(a));
            const bool hasFour = digits.size() > 3 && digits[digits.size() - 4] == '1';
            const BigInt partner = solution->coldIn({{a, 0}, {a, 5000}}).at(0).y;
            if (trailingZeros(digits) % 2 == 1)
                QCOMPARE(fullText(partner), fullText(lucas.value(digits + '0')));
            else if (trailingZeros(digits) == 0 && !hasFour)
                QCOMPARE(fullText(partner), fullText(BigInt(lucas.value(digits + '0') + 5)));
            else
                QVERIFY(partner < a);
        }
    }
};

WYTHOFF_TEST(PublishedFiguresTest)
#include "PublishedFiguresTest.moc"
