#include "gallery/boards/ValueSpelling.h"
#include "gallery/boards/ValueText.h"
#include "gallery/games/Catalogue.h"
#include "gallery/values/Measures.h"
#include "gallery/values/ValueReader.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <random>

namespace wythoff::gallery {

class ValuesTest : public QObject {
    Q_OBJECT

    /// A game as it is played, with no simplification.
    struct Plain {
        std::array<std::vector<Plain>, 2> options;
    };

    /// Each is played as it is, or with the sides exchanged.
    using Terms = std::vector<std::pair<const Plain*, int>>;

    ValueTable m_table;
    ValueWriter m_writer{m_table};
    std::mt19937 m_random{14};
    Progress m_progress;

    Value read(const QString& text) { return ValueReader::value(m_table, text.toStdString()); }
    Value typed(const QString& text)
    {
        return TypedGame::sumOf(m_table, ValueText::terms(m_table, text)).value;
    }
    QString written(Value value) { return QString::fromStdString(m_writer.text(value)); }

    Plain randomGame(int depth)
    {
        Plain game;
        for (std::vector<Plain>& options : game.options) {
            for (unsigned count = depth == 0 ? 0 : m_random() % 3; count > 0; --count)
                options.push_back(randomGame(depth - 1 - static_cast<int>(depth > 1 && m_random() % 3 == 0)));
        }
        return game;
    }

    static QString inBraces(const Plain& game)
    {
        std::array<QStringList, 2> lists;
        for (const int side : {0, 1}) {
            for (const Plain& option : game.options.at(side))
                lists.at(side) << inBraces(option);
        }
        return '{' + lists[0].join(',') + '|' + lists[1].join(',') + '}';
    }

    Plain treeOf(Value value)
    {
        Plain game;
        for (const Side side : {Side::Left, Side::Right}) {
            for (const Value option : m_table.options(value, side))
                game.options.at(indexOf(side)).push_back(treeOf(option));
        }
        return game;
    }

    static bool winsFirst(const Terms& terms, int side)
    {
        for (std::size_t index = 0; index < terms.size(); ++index) {
            for (const Plain& option : terms[index].first->options.at(side ^ terms[index].second)) {
                Terms after = terms;
                after[index].first = &option;
                if (!winsFirst(after, 1 - side))
                    return true;
            }
        }
        return false;
    }

    static bool isAtMost(const Plain& low, const Plain& high)
    {
        return !winsFirst({{&low, 0}, {&high, 1}}, 0);
    }

    static bool isCanonical(const Plain& game)
    {
        for (const int side : {0, 1}) {
            const auto isNoBetter = [side](const Plain& one, const Plain& other) {
                return side == 0 ? isAtMost(one, other) : isAtMost(other, one);
            };
            for (const Plain& option : game.options.at(side)) {
                const std::vector<Plain>& rivals = game.options.at(side);
                const std::vector<Plain>& replies = option.options.at(1 - side);
                if (std::count_if(rivals.begin(), rivals.end(),
                                  [&](const Plain& rival) { return isNoBetter(option, rival); }) > 1 ||
                    std::any_of(replies.begin(), replies.end(),
                                [&](const Plain& reply) { return isNoBetter(reply, game); }))
                    return false;
            }
        }
        return true;
    }

    /// With numbers, names and switches among its options.
    Value randomValue(int depth)
    {
        static const QStringList leaves =
            QString("0 0 1 -1 2 -3 1/2 -3/4 * *2 ^ v* ^^ ^[2] v<3> Tiny(1) 1*").split(' ');
        if (depth == 0 || m_random() % 4 == 0)
            return read(leaves[static_cast<qsizetype>(m_random() % leaves.size())]);
        Options options;
        for (std::vector<Value>& list : options)
            std::generate_n(std::back_inserter(list), 1 + m_random() % 2,
                            [&] { return randomValue(depth - 1); });
        if (m_random() % 6 == 0)
            options[1] = {m_table.negative(options[0][0])};
        return m_table.make(options);
    }

private slots:
    void init() { m_table.budget().renew(Budget::brief, nullptr); }

    // From the tests of CGSuite and of cgt-tools, the results page of MCGS, "Winning Ways", M. Müller's notes
    // for CMPUT 657, and an exhaustive search.
    void publishedValues_data()
    {
        QTest::addColumn<QString>("value");
        const QList<std::pair<const char*, const char*>> rows{
            {"domineering ....|....|....|....", "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}"},
            {"domineering ....", "-2"},
            {"domineering .#|..", "*"},
            {"domineering ..#|..#|...", "{1/2|-2}"},
            {"domineering .#.#|.#..", "1*"},
            {"domineering ....|....", "Miny(2)"},
            {"domineering ....|....|....", "-3/2"},
            {"domineering .....|.....|.....", "-1"},
            {"amazons x...|o...", "+-{3,{4|0,{1|0,*}},{4|{0,{1/2|0}|v},+-1,+-{1,{2|0}}}}"},
            {"clobber xox|ox.", "{^^*|*,v}"},
            {"clobber xox|oxo", "0"},
            {"clobber xoxo|oxox|xoxo", "0"},
            {"clobber xxoxxo", "^"},
            {"clobber xxoxxoxxoxxoxxo", "^3"},
            {"toads tftf.tf", "0"},
            {"toads tft.tff", "^"},
            {"toads t.tftff", "{0|^}"},
            {"toads tft.f", "*"},
            {"maundy 8x1", "-7"},
            {"maundy 8x3", "-3"},
            {"maundy 8x6", "-1"},
            {"maundy 8x8", "0"},
            {"value {0|^*5}", "^^*4"},
            {"value +-1+-2+-3+-4", "+-{10|8||6|4|||4|2||0|-2}"},
            {"value {0|||0||-1|-2}", "Tiny({2|1})"},
            {"value {0|v*}", "^<2>"},
            {"value {0,^*|0}", "^[2]*"},
            {"value {5||3|1|||0||||0}", "Miny({5||3|1})"},
            {"value {2,2+*,-1|-1,{1|-2},{2|0}}", "{2,2*|-1,{1|-2}}"},
            {"domineering 4x5", "1"},
            {"domineering 5x5", "0"},
            {"clobber 3x5", "*"},
            {"toads tttt....ffff", "0"},
            {"maundy 1x12", "10"},
            {"maundy 1x20", "16"}};
        for (const auto& row : rows)
            QTest::newRow(row.first) << row.second;
    }

    void publishedValues()
    {
        QFETCH(QString, value);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        const GamePtr game = gameNamed(words[0]);
        QCOMPARE(written(read(game->analyse(game->read(words[1]), Detail::Everything, m_progress).value)),
                 written(read(value)));
    }

    void theNotationMeansWhatCGSuiteMeans()
    {
        const QList<std::pair<const char*, const char*>> meanings{{"-5/4", "{-3/2|-1}"},
                                                                  {"*2", "{0,*|0,*}"},
                                                                  {"^", "{0|*}"},
                                                                  {"^^*", "{0|^}"},
                                                                  {"v3", "v+v+v"},
                                                                  {"1*", "{1|1}"},
                                                                  {"73/16v9*8", "73/16 - ^9 + *8"},
                                                                  {"{3||2|1}", "{3|{2|1}}"},
                                                                  {"+-1", "{1|-1}"},
                                                                  {"+-{*,1}", "{*,1|*,-1}"},
                                                                  {"+-(1*)", "{1*|-1*}"},
                                                                  {"3+-1", "{4|2}"},
                                                                  {"Tiny(2)", "{0||0|-2}"},
                                                                  {"Miny(2)", "{2|0||0}"},
                                                                  {"2Tiny(2)", "2+Tiny(2)"},
                                                                  {"^[3]", "{{^|*}|*}"},
                                                                  {"^<3>", "^[3]-^[2]"},
                                                                  {"v[2]", "-^[2]"},
                                                                  {"{|}", "0"},
                                                                  {"{-1|}", "0"},
                                                                  {"1 - -1", "2"},
                                                                  {"0.75", "3/4"}};
        for (const auto& each : meanings)
            QVERIFY2(read(each.first) == read(each.second), each.first);
        for (const char* text :
             {"-5/4", "^^*", "v3", "73/16v9*8", "{3||2|1}", "+-(1*)", "2Tiny(2)", "^[2]*", "v<3>"})
            QCOMPARE(written(read(text)), text);
    }

    void aCopiedValueIsInCGSuitesGrammar()
    {
        const QList<std::pair<const char*, const char*>> rows{
            {"1*2", "1+*2"},           {"1/2^3", "1/2+^3"},           {"1*", "1+*"},
            {"2Tiny(2)", "2+Tiny(2)"}, {"^[3]", "{{^|*}|*}"},         {"1v<2>*", "1+{^+*|0}+*"},
            {"+-{1,1*}", "+-(1,1+*)"}, {"{^12*3|-12}", "{^12*3|-12}"}};
        for (const auto& row : rows)
            QCOMPARE(forCGSuite(row.first), row.second);
    }

    void formsAgreeWithPlainPlay()
    {
        for (int round = 0; round < 400; ++round) {
            const Plain one = randomGame(4);
            const Plain other = randomGame(3);
            const Value value = read(inBraces(one));
            const Plain form = treeOf(value);
            QVERIFY2(isAtMost(one, form) && isAtMost(form, one) && isCanonical(form),
                     qPrintable(inBraces(one)));
            QCOMPARE(m_table.outcome(value), outcomeOf(winsFirst({{&one, 0}}, 0), winsFirst({{&one, 0}}, 1)));
            QCOMPARE(m_table.isAtMost(value, read(inBraces(other))), isAtMost(one, other));
            const Plain sum = treeOf(m_table.add(value, read(inBraces(other))));
            QVERIFY(!winsFirst({{&form, 0}, {&other, 0}, {&sum, 1}}, round % 2));
        }
    }

    void theWinningMovesAreThoseOfTheGameAsTyped()
    {
        const GamePtr game = makeSumGame();
        for (int round = 0; round < 150; ++round) {
            const Plain plain = randomGame(3);
            const Board board = game->read(inBraces(plain));
            QVERIFY(game->read(textOf(board)) == board);
            const Analysis analysis = game->analyse(board, Detail::Everything, m_progress);
            for (const Side side : {Side::Left, Side::Right}) {
                std::vector<Value> expected;
                for (const Plain& option : plain.options.at(indexOf(side))) {
                    if (!winsFirst({{&option, 0}}, 1 - indexOf(side)))
                        expected.push_back(read(inBraces(option)));
                }
                std::vector<Value> found;
                for (const Move& move : analysis.best.at(indexOf(side)))
                    found.push_back(read(textOf(game->after(board, side, move))));
                QVERIFY2(std::is_permutation(found.begin(), found.end(), expected.begin(), expected.end()),
                         qPrintable(inBraces(plain)));
            }
        }
    }

    void whatIsWrittenOrShownReadsBackEqual()
    {
        // In its grammar a sign after a number is an operator, and it has no ^[n], ^<n> or +-{a,b}.
        const QRegularExpression misreadByCGSuite(
            R"((^|[^\^v*\d])\d+[*^vTM]|[\[<]|\+-(\{(?:[^{}|]++|(\{(?:[^{}]++|(?3))*\}))*\}))");
        std::vector<Value> values = bornBy(m_table, 3);
        std::generate_n(std::back_inserter(values), 1500,
                        [this] { return m_table.add(randomValue(3), randomValue(1)); });
        for (const Value value : values) {
            QVERIFY2(read(written(value)) == value, qPrintable(written(value)));
            QVERIFY2(typed(ValueText::shown(written(value), 1'000'000)) == value, qPrintable(written(value)));
            const QString copied = forCGSuite(written(value));
            QVERIFY2(typed(copied) == value && !copied.contains(misreadByCGSuite), qPrintable(copied));
            QVERIFY(!written(value).contains("|||||"));
        }
    }

    void valuesFormAnOrderedGroup()
    {
        for (int round = 0; round < 400; ++round) {
            const Value g = randomValue(3);
            const Value h = randomValue(2);
            const Value k = randomValue(1);
            QCOMPARE(m_table.add(g, m_table.negative(g)), Value::Zero);
            // A table stores a sum once for both orders, so another table adds the other way.
            ValueTable other;
            const Value swapped = ValueReader::value(other, (written(h) + " + " + written(g)).toStdString());
            QCOMPARE(QString::fromStdString(ValueWriter(other).text(swapped)), written(m_table.add(g, h)));
            QCOMPARE(m_table.add(m_table.add(g, h), k), m_table.add(g, m_table.add(h, k)));
            QCOMPARE(m_table.isAtMost(m_table.add(g, k), m_table.add(h, k)), m_table.isAtMost(g, h));
        }
    }

    // The first two are from CGSuite's tests.
    void stopsMeanAndTemperature()
    {
        const QList<std::pair<const char*, const char*>> rows{
            {"{3||2|1}", "3 2 9/4 3/4"}, {"{3/2*|1/2||{0|-3},{-1*,{-1/2|-1*}|-5/2}}", "1/2 -1 -5/16 21/16"},
            {"7", "7 7 7 -1"},           {"-3/8", "-3/8 -3/8 -3/8 -1/8"},
            {"2^*", "2 2 2 0"},          {"{4|2}", "4 2 3 1"}};
        for (const auto& row : rows) {
            const Thermograph graph = Thermograph::of(m_table, read(row.first));
            QCOMPARE(QString::fromStdString(graph.stop(Side::Left, 0).text() + ' ' +
                                            graph.stop(Side::Right, 0).text() + ' ' + graph.mean().text() +
                                            ' ' + graph.temperature.text()),
                     row.second);
        }
    }

    // Theorems of "On Numbers and Games", chapter 9.
    void meansAddAndASumIsNoHotterThanItsParts()
    {
        for (int round = 0; round < 400; ++round) {
            const Value g = randomValue(3);
            const Value h = randomValue(2);
            const Thermograph one = Thermograph::of(m_table, g);
            const Thermograph other = Thermograph::of(m_table, h);
            const Thermograph sum = Thermograph::of(m_table, m_table.add(g, h));
            QVERIFY(sum.mean() == one.mean() + other.mean());
            QVERIFY(!(std::max(one.temperature, other.temperature) < sum.temperature));
            QVERIFY(one.temperature == other.temperature ||
                    sum.temperature == std::max(one.temperature, other.temperature));
            QVERIFY(one.stop(Side::Left, 0) == m_table.stop(g, Side::Left));
        }
    }

    void birthdaysAndChances()
    {
        Measures measures(m_table);
        QCOMPARE(measures.birthday(read("1000000000")), 1'000'000'000);
        QCOMPARE(measures.birthday(read("-11/8")), 5);
        QCOMPARE(measures.birthday(read("{2|0}")), 3);
        for (const auto& row : QList<std::pair<const char*, const char*>>{
                 {"0", "1/2"}, {"1", "3/4"}, {"^", "1/2"}, {"{1|0}", "5/8"}, {"{0|{0|-1}}", "7/16"}})
            QCOMPARE(measures.chance(read(row.first)).get_str(), row.second);
    }

    void longValuesFold()
    {
        QCOMPARE(ValueText::shown("+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}", 12), "±{0,{…}}");
        QCOMPARE(ValueText::shown("{^^*|-1,v}", 12), "{↑↑∗|−1,↓}");
    }

    void refusalsNameTheirCause()
    {
        const QList<std::pair<QString, const char*>> rows{
            {"", "missing"},
            {"{3|2|1}", "which bar"},
            {"{1,2}", "need a bar"},
            {"{1|0", "ends too soon"},
            {"1/3", "halves"},
            {"1/0", "halves"},
            {"0.1", "halves"},
            {"*1000000", "up to 100"},
            {"2^1000", "up to 100"},
            {"1e9", "not expected"},
            {"3**", "not expected"},
            {"{1,000|0}", "not expected"},
            {"2²3", "not expected"},
            {"1.5²", "not expected"},
            {"⅓", "halves"},
            {"2*-1", "means “times”"},
            {"1/2*^", "whole number of times"},
            {"{1|0}·↑", "whole number of times"},
            {"*(1/2)", "whole number up to 100"},
            {QString("+-{").repeated(100) + "1,2" + QString(100, '}'), "too"},
            {"99999999999999999999", "10^9"},
            {QString(100'000, '{'), "too deep"},
            {QString(100'000, '('), "too deep"},
            {QString("+-(").repeated(50'000) + '1', "too deep"},
            {QString("{0|").repeated(5000) + '0' + QString(5000, '}'), "too deep"},
            {QString("1+").repeated(40) + '1', "32 parts"}};
        for (const auto& row : rows) {
            const QString refusal = refusalOf([&] { makeSumGame()->read(row.first); });
            QVERIFY2(refusal.contains(row.second), qPrintable(row.first.left(20) + ": " + refusal));
        }
    }
};

WYTHOFF_TEST(ValuesTest)

} // namespace wythoff::gallery

#include "ValuesTest.moc"
