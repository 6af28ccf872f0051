#include "common/text/Languages.h"
#include "queen/io/PositionFile.h"
#include "support/Checks.h"

#include <QStringEncoder>

#include <random>
#include <sstream>

using namespace wythoff;

class ParserTest : public QObject {
    Q_OBJECT

    static QString read(const QByteArray& bytes)
    {
        std::stringbuf source(bytes.toStdString());
        PositionFile file(source, 100);
        QStringList entries;
        while (const std::optional<PositionFile::Entry> entry = file.next()) {
            const QStringList kinds{fullText(entry->square), "heading", "error"};
            entries << QString("%1:%2").arg(entry->line).arg(kinds[static_cast<int>(entry->kind)]);
        }
        return entries.join(' ');
    }

    std::mt19937 m_random{3};

    QString mutated(QString text)
    {
        const QString alphabet = "0123456789 ,;:.^*+-/=()[]\"\teE#x۵３\u00a0";
        for (int edits = 1 + static_cast<int>(m_random() % 4); edits > 0; --edits)
            text.replace(static_cast<qsizetype>(m_random() % (text.size() + 1)),
                         static_cast<qsizetype>(m_random() % 2),
                         alphabet[static_cast<qsizetype>(m_random() % alphabet.size())]);
        return text;
    }

private slots:
    void acceptsWhatPeopleType()
    {
        const NumberParser parser(1000);
        for (const char* text :
             {"3 5",     "3,5",        "3, 5",       "3;5",   " 3 ;  5 ",   "(3, 5)",   "[3 5]",
              "3\t5",    R"("3","5")", "\"(3, 5)\"", "3,5,,", "3;5;;",      "3\t5\t",   "3.0 5.00",
              "3,0;5,0", "003,005",    "۳ ۵",        "٣،٥",   "（３，５）", "3\u00a05", "\u20663, 5\u2069",
              "+3 5",    "3^1 5",      "3 5,,",      ",3,5",  "\"3,5\",,"})
            QVERIFY2(refusalOf([&] { QCOMPARE(fullText(parser.position(text)), "(3, 5)"); }).isEmpty(), text);
        QCOMPARE(fullText(parser.position("100,200")), "(100, 200)");
        QCOMPARE(fullText(parser.position("100 200")), "(100, 200)");
        QCOMPARE(fullText(parser.position("10^3, 3·10^3")), "(1000, 3000)");
        QCOMPARE(fullText(parser.position("10⁴−1 2^3^2")), "(9999, 512)");
        QCOMPARE(fullText(parser.position("10^2 + 1, 2 * 4")), "(101, 8)");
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
            {"not a number", {"three five", "3 5x", "3-5 1", "3^ 1 1x", "0x10 2"}},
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
        const QString message = refusalOf([&] { NumberParser(1000).position(text); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void readsFilesAsTheyAreSaved()
    {
        const QString text = "Année 7\nx;y\n3;5\n\n;;\n# note\n-1;2\nten;2\n10;6";
        const QString expected = "1:heading 2:heading 3:(3, 5) 7:error 8:error 9:(10, 6)";
        for (const char* end : {"\n", "\r\n", "\r"}) {
            const QString lines = QString(text).replace('\n', end);
            QCOMPARE(read(lines.toLatin1()), expected);
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                QCOMPARE(read(QStringEncoder(encoding)(lines)), expected);
                QCOMPARE(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(lines)), expected);
            }
        }
        QCOMPARE(read("\x93"
                      "3\x94\xa0"
                      "5"),
                 "1:(3, 5)");
        QCOMPARE(read("x,y\nNaN,5\n3,5") + read("n/a,5"), "1:heading 2:error 3:(3, 5)1:error");
        QCOMPARE(read("1.23457E+11,5\n3,5"), "1:error 2:(3, 5)");
        QCOMPARE(read("3,5\n#REF!,5\n#N/A,2\n####,4"), "1:(3, 5) 2:error 3:error 4:error");
        QVERIFY(refusalOf([] { read("Ana,3,5\nBo,1,2"); }).contains("No position"));
        QVERIFY(refusalOf([] { read(QByteArray("PK\3\4\0\0", 6)); }).contains("not a text file"));
    }

    void readsRuleNames()
    {
        QCOMPARE(Variant::parse(" GDWN:2, 4 ").name(), "gdwn:2,4");
        QCOMPARE(Variant::parse("Custom:LEAP=3/2:slide=3/1,1/1,1/3").name(), "custom:slide=1/1,1/3:leap=2/3");
        const QMap<QString, QString> causes{{"chess", "Unknown rule"},
                                            {"gdwn:2,2", "less than q"},
                                            {"gdwn:1", "gdwn:p,q"},
                                            {"nim:1", "Wrong number"},
                                            {"m-wythoff:101", "from 1 to 100"},
                                            {"blocking:0", "from 1 to 1000"},
                                            {"shifted:1,2,2", "less than p"},
                                            {"custom:slide=0/0", "no slide or leap"},
                                            {"custom:slide=97/97,89/89", "common multiple"}};
        for (auto entry = causes.begin(); entry != causes.end(); ++entry)
            QVERIFY2(refusalOf([&] { Variant::parse(entry.key()); }).contains(entry.value()),
                     qPrintable(entry.key()));
        QVERIFY(refusalOf([] { Variant::parse("blocking:2", true); }).contains("Misère"));
    }

    void mangledPositionsAreReadOrRefusedInOneLine()
    {
        const NumberParser parser(50);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            const QString text = mutated(round % 2 == 0 ? "(12, 345)" : "10^12;7.0");
            const QString message = refusalOf([&] {
                const Square square = parser.position(text);
                QVERIFY(square.smaller() >= 0 && digitCount(square.larger()) <= 50);
                QCOMPARE(parser.position(fullText(square)), square);
                ++accepted;
            });
            QVERIFY(!message.contains('\n') && message.size() < 250);
        }
        QVERIFY(accepted > 1000);
    }

    void mangledRuleNamesAreReadOrRefused()
    {
        int accepted = 0;
        for (int round = 0; round < 5000; ++round) {
            refusalOf([&] {
                const Variant variant = Variant::parse(round % 2 == 0 ? "gdwn:" + mutated("1,2")
                                                                      : "custom:slide=" + mutated("1/1,2/3"));
                QVERIFY(Variant::parse(variant.name()) == variant);
                ++accepted;
            });
        }
        QVERIFY(accepted > 100);
    }

    void shortensLongNumbers()
    {
        QCOMPARE(shortText(powerOfTen(12)), "1000000000000");
        QCOMPARE(shortText(BigInt(3 * powerOfTen(50) - 1)), "3·10⁵⁰−1");
        QCOMPARE(shortText(BigInt(powerOfTen(100) - 2)), "10¹⁰⁰−2");
        QCOMPARE(shortText(BigInt("1618033988749894848204586834365")), "1.618…4365·10³⁰");
        QCOMPARE(ratioText(5, 3, 6), "1.666667");
    }

    void everyLanguageTranslatesAndKeepsCoordinatesInOrder()
    {
        Translation translation;
        for (const Language& language : languages()) {
            translation.use(language.code);
            QCOMPARE(Variant().title() == "Wythoff’s game", language.code == "en");
            QCOMPARE(refusalOf([] { NumberParser(9).position("-1 2"); }).contains("negative:"),
                     language.code == "en");
            QCOMPARE(shortText(Square{3, 5}).startsWith(QChar(0x2066)), language.code == "fa");
        }
        translation.use("en");
        QVERIFY(refusalOf([] { NumberParser(9).position("1"); }).contains("has 1 number,"));
        QCOMPARE(languageCode("zh-Hans-CN"), "zh_CN");
    }
};

QTEST_GUILESS_MAIN(ParserTest)
#include "ParserTest.moc"
