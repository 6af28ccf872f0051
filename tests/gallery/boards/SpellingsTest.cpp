#include "gallery/boards/ValueText.h"
#include "gallery/games/Catalogue.h"
#include "gallery/values/ValueWriter.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <random>

namespace wythoff::gallery {

/// What is typed means what its writer meant, or is refused.
class SpellingsTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{20};

    int below(int end) { return static_cast<int>(m_random() % end); }
    QString anyOf(const QStringList& texts) { return texts[below(static_cast<int>(texts.size()))]; }

    static QString boardOf(const QString& game, const QString& text)
    {
        try {
            return textOf(gameNamed(game)->read(text));
        } catch (const InputError& error) {
            return text + " is refused: " + error.message();
        }
    }

    static QString valueOf(const QString& text)
    {
        ValueTable table;
        try {
            return QString::fromStdString(
                ValueWriter(table).text(TypedGame::sumOf(table, ValueText::terms(table, text)).value));
        } catch (const InputError& error) {
            return text + " is refused: " + error.message();
        }
    }

    /// One game in plain braces and sums, and in any of the ways that a book might print it.
    std::pair<QString, QString> randomValue(int depth)
    {
        const int count = 2 + below(3);
        const QString digit = QString::number(count);
        const QStringList times{"·", "×", " ⋅ ", "*"};
        switch (below(depth == 0 ? 5 : 8)) {
        case 0:
            return {digit + "+1/2", anyOf({digit + "½", digit + ".5", QString("%1/2").arg(2 * count + 1)})};
        case 1:
            return {QString("0-1/%1").arg(1 << count),
                    anyOf({"-", "−", "–"}) + "1/2" + QStringLiteral("²³⁴")[count - 2]};
        case 2:
            return {'0' + QString("+{0|{0|0}}").repeated(count),
                    anyOf({digit + anyOf(times) + anyOf({"↑", "^"}), '^' + digit, QString(count, u'↑')})};
        case 3:
            return {'*' + digit, anyOf({"∗", "⋆", "*"}) + anyOf({digit, QString("(1+%1)").arg(count - 1)})};
        case 4:
            return {QString("{%1|-%1}").arg(count), anyOf({"±", "+-"}) + digit};
        case 5: {
            const auto [plain, printed] = randomValue(depth - 1);
            return {'0' + ("+(" + plain + ')').repeated(count), digit + anyOf(times) + '(' + printed + ')'};
        }
        case 6: {
            const auto [plain, printed] = randomValue(depth - 1);
            return {"{|" + plain + '}', '{' + anyOf({"", "·", " "}) + anyOf({"|", " ∣ "}) + printed + '}'};
        }
        default:
            const std::array parts{randomValue(depth - 1), randomValue(0), randomValue(0)};
            return {QString("{%1|{%2|%3}}").arg(parts[0].first, parts[1].first, parts[2].first),
                    QString("{%1%2%3 | %4}")
                        .arg(parts[0].second, anyOf({"‖", " || "}), parts[1].second, parts[2].second)};
        }
    }

private slots:
    void valuesAreReadAsBooksPrintThem()
    {
        const QList<std::pair<const char*, const char*>> rows{
            {"3·↑", "^3"},        {"3*^", "^3"},          {"(1/2)*4", "2"},        {"2*{2|0}", "2"},
            {"6*5", "6*5"},       {"{·|0}", "-1"},        {"1/2³", "1/8"},         {"*(3+5)", "*8"},
            {"{1|½}", "{1|1/2}"}, {"1 v 5 * 4", "1v5*4"}, {"{3‖2|1}", "{3||2|1}"}, {"2·↑*", "^^*"},
            {"+₂", "Tiny(2)"},    {"1∗↑", "1^*"},         {"(1/2)∗2", "1/2*2"},    {"1+*2", "1*2"}};
        for (const auto& row : rows)
            QCOMPARE(valueOf(row.first), row.second);
        QCOMPARE(valueOf("↑¹² - ^<12>"), "0");
    }

    void boardsAreReadAsBooksPrintThem()
    {
        const QList<std::array<const char*, 3>> rows{
            {"toads", "T□TFF", "t.tff"},         {"toads", "t t . f f", "tt.ff"},
            {"toads", "T²□F³", "tt.fff"},        {"clobber", "●○\r\n○·\r\n", "xo|o."},
            {"cram", "|..#|\n|...|", "..#|..."}, {"coins", "{8, 15, 3, 7}", "8,15,3,7"},
            {"coins", "2\n7 1", "7,1"},          {"nim", "3\n4\n5", "3,4,5"},
            {"nim", "2^3 + 1, 5", "9,5"}};
        for (const std::array<const char*, 3>& row : rows)
            QCOMPARE(boardOf(row[0], row[1]), row[2]);
    }

    void whatCouldMeanAnotherBoardIsRefused()
    {
        const QList<std::array<const char*, 3>> rows{{"amazons", "5x5", "no usual start"},
                                                     {"toads", "1x5", "no usual start"},
                                                     {"clobber", "xo xo", "gap"},
                                                     {"toads", "t ff", "gap"},
                                                     {"toads", "t f", "gap"},
                                                     {"value", "234×66234×66", "10^9"},
                                                     {"clobber", "x\t\to\t\tx", "gap"},
                                                     {"nim", "3, 4,5", "one kind of separator"},
                                                     {"mock-turtles", "TH HT", "gap"},
                                                     {"cram", "..\n\n..", "Row 2 is empty"},
                                                     {"cram", "..\n ..", "Row 2 does not begin"},
                                                     {"nim", "1,500 2,500", "thousands"},
                                                     {"coins", "0,50;1,20", "\"0,50\""},
                                                     {"coins", "3\n7 1", "counts the others"},
                                                     {"coins", "2\n7\n1", "counts the others"},
                                                     {"coins", "-2^3+1,4", "-2^3+1"},
                                                     {"switching", "A-c C-B", "two different dots"}};
        for (const std::array<const char*, 3>& row : rows)
            QVERIFY2(refusalOf([&] { gameNamed(row[0])->read(row[1]); }).contains(row[2]),
                     qPrintable(boardOf(row[0], row[1])));
    }

    void randomValuesReadTheSameInEverySpelling()
    {
        for (int round = 0; round < 1000; ++round) {
            const auto [plain, printed] = randomValue(2);
            QVERIFY2(valueOf(printed) == valueOf(plain), qPrintable(printed + " gave " + valueOf(printed)));
        }
    }

    void randomGridsReadTheSameInEverySpelling()
    {
        const QMap<QChar, QStringList> signs{
            {'.', {".", "□", "·", "_"}}, {'#', {"#", "■"}}, {'x', {"x", "X", "●"}}, {'o', {"o", "O", "○"}}};
        for (int round = 0; round < 1000; ++round) {
            const int columns = 3 + below(4);
            const QString gap = anyOf({"", " ", "\t", ", "});
            QStringList plain(1 + below(5));
            QStringList printed;
            for (QString& row : plain) {
                QStringList squares;
                while (row.size() < columns)
                    squares << anyOf(signs[(row += anyOf({".", "#", "x", "o"})).back()]);
                printed << squares.join(gap);
            }
            QCOMPARE(boardOf("amazons", printed.join(anyOf({"|", " / ", "\n", "\r\n"})) + anyOf({"", "\n"})),
                     plain.join('|'));
        }
    }

    void randomRowsOfNumbersReadTheSameInEverySpelling()
    {
        for (int round = 0; round < 1000; ++round) {
            QStringList numbers(2 + below(6));
            for (QString& number : numbers)
                number = QString::number(10 + below(90));
            const QString list = anyOf({"%1", "(%1)", "[%1]", "{%1}", "%1\r\n"})
                                     .arg(numbers.join(anyOf({",", ", ", " ", ";", "; ", "\t"})));
            const QString text =
                anyOf({list, numbers.join('\n'), QString("%1\n").arg(numbers.size()) + list});
            for (const char* game : {"nim", "coins"})
                QCOMPARE(boardOf(game, text), numbers.join(','));
        }
    }
};

WYTHOFF_TEST(SpellingsTest)

} // namespace wythoff::gallery

#include "SpellingsTest.moc"
