#include "queen/io/MoveAnswerer.h"
#include "queen/solver/ComputerPlayer.h"
#include "queen/text/FormulaText.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <cmath>

using namespace wythoff;

class FormulaTest : public QObject {
    Q_OBJECT

    /// A piece of a formula, with its meaning written out apart from the program's parser.
    struct Term {
        QString text;
        std::function<long long(const std::array<int, 4>&)> value;
    };

    template <typename Combine>
    static Term joined(const QString& pattern, const Term& one, const Term& other, Combine combine)
    {
        return {pattern.arg(one.text, other.text), [=](const std::array<int, 4>& at) {
                    return static_cast<long long>(combine(one.value(at), other.value(at)));
                }};
    }

    static Term number(std::mt19937& random, int depth, unsigned variables)
    {
        const auto kind = random() % (depth > 0 ? 11 : 3);
        const auto literal = static_cast<long long>(random() % 5) + 1;
        Term constant{QString::number(literal), [literal](const auto&) { return literal; }};
        if (kind == 0)
            return constant;
        if (const auto variable = random() % variables; kind < 3)
            return {QString("ijxy").mid(static_cast<int>(variable), 1),
                    [variable](const auto& at) { return at.at(variable); }};
        const Term one = number(random, depth - 1, variables);
        const Term other = number(random, depth - 1, variables);
        const auto floored = [](long long a, long long b) {
            return static_cast<long long>(std::floor(static_cast<double>(a) / static_cast<double>(b)));
        };
        switch (kind) {
        case 3:
            return joined("(%1 + %2)", one, other, std::plus());
        case 4:
            return joined("(%1-%2)", one, other, std::minus());
        case 5:
            return joined("%1 * (%2)", one, other, std::multiplies());
        case 6:
            return joined("((%1)/%2)", one, constant, floored);
        case 7:
            return joined("((%1) % (0-%2))", one, constant,
                          [floored](auto a, auto b) { return a + b * floored(a, -b); });
        case 8:
            return joined("MIN(%1,%2)", one, other, [](auto a, auto b) { return std::min(a, b); });
        case 9:
            return joined("max(%1, %2)", one, other, [](auto a, auto b) { return std::max(a, b); });
        default:
            return joined("abs(%1 - (%2)^2)", one, other, [](auto a, auto b) { return std::abs(a - b * b); });
        }
    }

    static Term condition(std::mt19937& random, int depth, unsigned variables)
    {
        const auto kind = depth > 0 ? 4 + random() % 8 : random() % 7;
        if (kind == 0)
            return {"rook", [](const auto& at) { return at[0] == 0 || at[1] == 0; }};
        if (kind == 1)
            return {"Queen", [](const auto& at) { return at[0] == 0 || at[1] == 0 || at[0] == at[1]; }};
        if (kind == 2)
            return {"knight", [](const auto& at) { return at[0] * at[1] == 2; }};
        const Term one = kind < 7 ? number(random, 2, variables) : condition(random, depth - 1, variables);
        const Term other = kind < 7 ? number(random, 1, variables) : condition(random, depth - 1, variables);
        switch (kind) {
        case 3:
            return joined("%1 >= %2", one, other, std::greater_equal());
        case 4:
        case 5:
            return joined("%1 = %2", one, other, std::equal_to());
        case 6:
            return joined("%1<%2", one, other, std::less());
        case 7:
            return joined("(%1 and not (%2))", one, other, [](auto a, auto b) { return a != 0 && b == 0; });
        case 8:
        case 9:
            return joined("%1 and %2", one, other, std::logical_and());
        default:
            return joined("(%1 or %2)", one, other, std::logical_or());
        }
    }

private slots:
    /// From exhaustive searches of the rules in their papers; docs/rules.md names them.
    void publishedVariantsGiveTheirPairs_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("box");
        QTest::addColumn<QString>("pairs");
        const char* wythoffs = "0,0 1,2 3,5 4,7 6,10 8,13 9,15 11,18 12,20 14,23";
        const auto row = [](const char* rule, int box, const char* pairs) {
            QTest::newRow(rule) << rule << box << pairs;
        };
        row("king", 5, "0,0 0,2 0,4 2,2 2,4 4,4");
        row("short-queen", 12, "0,0 0,4 0,8 1,2 1,6 1,10 2,5 2,9 4,4 4,8");
        row("st-wythoff", 33, "0,0 1,4 2,8 3,12 5,18 6,22 7,26 9,32");
        row("r-wythoff", 24, wythoffs);
        row("e-wythoff", 24, wythoffs);
        row("f-wythoff", 15, "0,0 1,1 2,3 4,6 5,8 7,11 9,14");
        row("w-k", 14, "0,0 1,1 2,2 3,3 4,5 6,8 7,10 9,13");
        row("target", 17, "0,0 0,1 0,2 1,1 3,6 4,8 5,10 7,13 9,16");
        row("modular", 100, wythoffs);
        row("maharaja-2-3", 17, "0,0 1,2 3,6 4,8 5,7 9,14 10,16");
    }

    void publishedVariantsGiveTheirPairs()
    {
        QFETCH(QString, rule);
        QFETCH(int, box);
        QFETCH(QString, pairs);
        QStringList found;
        for (const Square& square : solved(rule, box - 1)->coldIn(cornerBox(box))) {
            if (square.x <= square.y)
                found << fullText(square.x) + ',' + fullText(square.y);
        }
        QCOMPARE(found.mid(0, rule == u"short-queen" ? 10 : -1).join(' '), pairs);
    }

    void euclidAndRyuoFollowTheirTheorems()
    {
        const SolutionPtr euclid = solved("euclid", 99);
        Progress progress;
        const GrundyTable ryuo(Variant::parse("ryuo").rules().movement, 100, 100, progress);
        for (int x = 0; x < 100; ++x) {
            for (int y = x; y < 100; ++y) {
                QCOMPARE(euclid->heat({x, y}) == Heat::Cold, x == 0 || (x < y && y * y < x * y + x * x));
                QCOMPARE(ryuo.at(x, y), (x + y) % 3 + 3 * (x / 3 ^ y / 3));
            }
        }
    }

    void namedVariantsOpenAsFormulasAndKeepTheirNames()
    {
        for (const NamedFormula& named : namedFormulas()) {
            const Variant variant = Variant::parse(named.name);
            QCOMPARE(variant.name(), QString("formula:") + named.formula);
            QCOMPARE(Variant::parse(variant.name().toUpper()).title(), named.title);
        }
    }

    void randomFormulasAgreeWithNaiveSearch()
    {
        int withManyColdSquares = 0;
        for (int seed = 0; seed < testRounds(120) && !QTest::currentTestFailed(); ++seed) {
            std::mt19937 random(seed);
            const Term term = condition(random, 3, seed % 3 == 0 ? 4 : 2);
            const bool misere = seed % 4 == 1;
            const int side = seed % 6 == 1 ? 70 : 20; // Past one word of bits.
            const Variant variant = Variant::parse("formula:" + term.text, misere);
            QCOMPARE(Variant::parse(variant.name(), misere), variant);
            naive::Game game(
                [&](int x, int y, int i, int j) {
                    return term.value({i, j, x, y}) != 0;
                },
                misere);
            Progress progress;
            const Judge judge(variant.rules(), variant.method().solve(side - 1, progress));
            const GrundyTable values(variant.rules().movement, side, side, progress);
            for (int square = 0; square < side * side; ++square) {
                const int x = square / side;
                const int y = square % side;
                QVERIFY2((judge.solution().heat({x, y}) == Heat::Cold) == game.isCold(x, y),
                         qPrintable(term.text));
                QVERIFY2(misere || values.at(x, y) == game.grundy(x, y), qPrintable(term.text));
                if (square % 7 == 0) {
                    QCOMPARE(variant.rules().movement.options({x, y}).count(),
                             big(std::ssize(game.options(x, y))));
                    QCOMPARE(pointsOf(judge.winningMoves(variant.rules().start({{x, y}}))),
                             game.winningMoves(x, y));
                }
            }
            const std::size_t cold = judge.solution().coldIn(cornerBox(20)).size();
            withManyColdSquares += cold > 8 && cold < 390 ? 1 : 0;
        }
        QVERIFY2(withManyColdSquares > testRounds(40), qPrintable(QString::number(withManyColdSquares)));
    }

    void pairsAreNumberedOnlyInColumnsThatEnd()
    {
        QCOMPARE(solved("king", 200)->pairCount(), std::optional(BigInt(0)));
        QCOMPARE(solved("formula:queen", 1000)->pair(100), Square(Square{161, 261}));
        QCOMPARE(solved("formula:queen", 4095)->beams().size(), 1U);
    }

    void aMoveThatAddsCountersIsRefusedWhenTypedButOpensWhenSaved()
    {
        for (const char* formula : {"queen or (i==-1 and j==2)", "queen or j<0", "rook or i==-j",
                                    "queen or i+1<=0", "queen or not j>=0"}) {
            const QString name = QString("formula:") + formula;
            QVERIFY2(refusalOf([&] { Variant::typed(name, false); }).contains("cannot add counters"),
                     formula);
            QCOMPARE(refusalOf([&] { Variant::parse(name); }), QString());
        }
        for (const char* name :
             {"formula:i-j==-1", "formula:queen and not i<0", "formula:i>=0 and j==0", "formula", "king"})
            QCOMPARE(refusalOf([&] { Variant::typed(name, false); }), QString());
    }

    void aFormulaIsCheckedOnceHoweverOftenItIsNamed()
    {
        const Variant first = Variant::parse("e-wythoff");
        QVERIFY(Variant::parse(first.name()).rules().movement.formula() == first.rules().movement.formula());
    }

    /// Under i + j > 300 the cold squares are those with x + y ≤ 300: from any other, one move reaches the
    /// corner.
    void manyWinningMovesAreCountedWithoutBeingListed()
    {
        const Variant variant = Variant::parse("formula:i+j > 300");
        const Judge judge(variant.rules(), solved(variant.name(), 700));
        const SquareSet wins = judge.wins(variant.rules().start({{350, 200}})).byQueen[0];
        std::vector<Square> expected;
        for (int x = 0; x <= 350; ++x) {
            for (int y = 0; y <= 200; ++y) {
                if (x + y <= 300 && 550 - x - y > 300)
                    expected.push_back({x, y});
            }
        }
        QCOMPARE(wins.count(), big(std::ssize(expected)));
        QVERIFY(wins.first(SIZE_MAX) == expected);
        for (std::size_t index = 0; index < expected.size(); index += 997)
            QVERIFY(wins.at(big(static_cast<std::int64_t>(index))) == expected[index] &&
                    wins.contains(expected[index]));
        QVERIFY(!wins.contains({200, 200}));
        const std::vector<Cell> sample = wins.cellsIn(cornerBox(1000), 500);
        QVERIFY(sample.size() > 100 && sample.size() <= 500);
        QVERIFY(std::all_of(sample.begin(), sample.end(),
                            [&](Cell cell) { return wins.contains(cell.square()); }));
        QCOMPARE(wins.cellsIn({{248, 0}, {255, 5}}, 500).size(), 3U);
    }

    void aOneSidedRuleIsNotMirrored()
    {
        // x is played as in Nim, and y as a pile from which only one is taken.
        const SolutionPtr solution = solved("formula:j == 0 or (i == 0 and j == 1)", 63);
        QCOMPARE(solution->coldIn(cornerBox(4)), (std::vector<Square>{{0, 0}, {0, 2}, {1, 1}, {1, 3}}));
        const std::vector<Beam> beams = solved("formula:queen or j == 2*i", 4095)->beams();
        QVERIFY(beams.at(0).slope.value() < 1 && beams.back().slope.value() > 1);
        for (const Beam& beam : beams)
            QVERIFY(!beam.hasMirror);
    }

    void mistakesNameTheirColumnAndCause_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& formula, const char* words) {
            QTest::newRow(qPrintable(formula.left(30))) << formula << words;
        };
        row("queen or bishop", "Column 10 of the formula: \"bishop\" is unknown");
        row("queen and", "Column 1[01] .* is expected here");
        row("max(i,j <= 3", "is a condition|closing bracket");
        row("min(i) > 2", "Column 6 .* comma");
        row("i + j", "Column 1 .* is a number, but a condition");
        row("2i == j", "Column 2 .* before \"i\"");
        row("(i < j", "closing bracket");
        row("", "Column .* expected here");
        row("i/j == 1", "divides by zero on the square \\(1, 0\\), for the move i = 1, j = 0");
        row("9^i > j", "overflows on the square \\(20, 0\\)");
        row("2^(i-j) > 1", "negative exponent");
        row(QString("(").repeated(40) + "queen" + QString(")").repeated(40), "at most 30 deep");
        row(QString("i==1 or ").repeated(200) + "rook", "at most 1000 characters");
    }

    void mistakesNameTheirColumnAndCause()
    {
        QFETCH(QString, formula);
        QFETCH(QString, words);
        const QString refusal =
            refusalOf([&] { Variant::parse("formula:" + formula); }).replace(QChar::Nbsp, ' ');
        QVERIFY2(refusal.contains(QRegularExpression(words)), qPrintable(refusal));
    }

    void aFaultFarOutIsRefusedWhenItIsReached()
    {
        QCOMPARE(solved("formula:rook and 1/(50-i) >= 0", 49)->heat({49, 49}), Heat::Cold);
        QVERIFY(refusalOf([] { solved("formula:rook and 1/(50-i) >= 0", 50); }).contains("divides by zero"));
        QVERIFY(refusalOf([] { solved("formula:queen and 1/(40-x) < 5", 45); }).contains("divides by zero"));
        QCOMPARE(refusalOf([] { Variant::parse("formula:j == 0 or i/j == 1"); }), QString());
        QVERIFY(refusalOf([] {
                    Variant::parse("euclid").requireOnBoard({4096, 0});
                }).contains("at most 4095"));
    }

    void aClickOnTheDiagramIsUndoneByAnother()
    {
        for (const Step move : {Step{1, 2}, Step{0, 3}}) {
            const QString changed = withMoveToggled("rook or i == j", {6, 9}, move);
            QVERIFY(readFormula(changed).at({6, 9}, move.mirrored()).holds == (move.dx > 0));
            QVERIFY(readFormula(changed).at({6, 9}, {0, 2}).holds);
            QVERIFY(readFormula(withMoveToggled(changed, {6, 9}, move)).at({6, 9}, move).holds ==
                    (move.dx == 0));
        }
    }
};

WYTHOFF_TEST(FormulaTest)
#include "FormulaTest.moc"
