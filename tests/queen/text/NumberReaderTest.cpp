#include "common/text/NumberReader.h"
#include "queen/text/SquareText.h"
#include "support/Checks.h"
#include "support/Mutations.h"
#include "support/Suite.h"

using namespace wythoff;

class NumberReaderTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{3};

private slots:
    void acceptsWhatPeopleType()
    {
        const NumberReader parser(1000);
        for (const char* text :
             {"3 5",     "3,5",        "3, 5",       "3;5",   " 3 ;  5 ",   "(3, 5)",   "[3 5]",
              "3\t5",    R"("3","5")", "\"(3, 5)\"", "3,5,,", "3;5;;",      "3\t5\t",   "3.0 5.00",
              "3,0;5,0", "003,005",    "۳ ۵",        "٣،٥",   "（３，５）", "3\u00a05", "\u20663, 5\u2069",
              "+3 5",    "3^1 5",      "3 5,,",      ",3,5",  "\"3,5\",,"})
            QVERIFY2(refusalOf([&] { QCOMPARE(fullText(readSquare(parser, text)), "(3, 5)"); }).isEmpty(),
                     text);
        QCOMPARE(fullText(readSquare(parser, "100,200")), "(100, 200)");
        QCOMPARE(fullText(readSquare(parser, "100 200")), "(100, 200)");
        QCOMPARE(fullText(readSquare(parser, "10^3, 3·10^3")), "(1000, 3000)");
        QCOMPARE(fullText(readSquare(parser, "10⁴−1 2^3^2")), "(9999, 512)");
        QCOMPARE(fullText(readSquare(parser, "10^2 + 1, 2 * 4")), "(101, 8)");
        QCOMPARE(digitCount(parser.number("10^999")), 1000);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QMap<QString, QStringList> cases{
            {"negative", {"-3 5", "3,-5", "3 −5", "(-3, 5)", "10^1-11 2"}},
            {"fraction", {"3.5 2", "3,5;2", "1/2 4", "3 .5"}},
            {"two numbers", {"3", "3 5 7", "3,5,7", "", "10^5"}},
            {"E notation", {"1.23457E+11 5", "5,1e10", "1,23457E+11;5"}},
            {"thousands",
             {"1,000", "1,500 2,500", "\"1,000\",\"2,000\"", "1,000,000", "1.000 5", "1'000 5", "1 000;2 000",
              "1,000\t5", "(1,500, 2,500)", "\"1,500\""}},
            {"too large", {"10^1000 1", "10^10^10 1", "9^999999999 1", "10^999*10^999 1"}},
            {"not a number", {"three five", "3 5x", "3-5 1", "3^ 1 1x", "10²3 5", "10^2 3;5", "0x10 2"}},
            {"missing", {"3,,5"}}};
        for (auto entry = cases.begin(); entry != cases.end(); ++entry) {
            for (const QString& text : entry.value())
                QTest::newRow(qPrintable('<' + text + '>')) << text << entry.key();
        }
    }

    void namesTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { readSquare(NumberReader(1000), text); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void mangledPositionsAreReadOrRefusedInOneLine()
    {
        const NumberReader parser(50);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            const QString text = mutated(round % 2 == 0 ? "(12, 345)" : "10^12;7.0", m_random);
            const QString message = refusalOf([&] {
                const Square square = readSquare(parser, text);
                QVERIFY(square.smaller() >= 0);
                QVERIFY(digitCount(square.larger()) <= 50);
                QCOMPARE(readSquare(parser, fullText(square)), square);
                ++accepted;
            });
            QVERIFY(!message.contains('\n'));
            QVERIFY(message.size() < 250);
        }
        QVERIFY(accepted > 1000);
    }
};

WYTHOFF_TEST(NumberReaderTest)
#include "NumberReaderTest.moc"
