#include "queen/game/automata/Comparisons.h"
#include "queen/game/automata/MoveTargets.h"
#include "queen/text/FormulaText.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <random>

using namespace wythoff;

class ComparisonsTest : public QObject {
    Q_OBJECT

    using Numbers = std::array<BigInt, 4>;

    static bool holds(const LinearComparison& comparison, const Numbers& numbers)
    {
        using enum LinearComparison::Kind;
        BigInt sum = big(comparison.constant);
        for (int index = 0; index < 4; ++index)
            sum += big(comparison.factors.at(index)) * numbers.at(index);
        const LinearComparison::Kind kind = comparison.kind;
        return kind == Positive   ? sum > 0
               : kind == Multiple ? sum % big(comparison.modulus) == 0
                                  : (sum == 0) == (kind == Zero);
    }

    static std::vector<int> wordOf(const PlaceValues& places, const Numbers& numbers, int count)
    {
        // With a leading zero, which must change nothing.
        std::vector<int> word(places.lengthOf(std::max(numbers[0], numbers[1])) + 1);
        for (int index = 0; index < count; ++index) {
            const std::vector<int> digits = places.digits(numbers.at(index), static_cast<int>(word.size()));
            std::transform(word.begin(), word.end(), digits.begin(), word.begin(),
                           [&](int letter, int digit) { return letter * places.radix() + digit; });
        }
        return word;
    }

    LinearComparison randomComparison(int count, int kind)
    {
        LinearComparison comparison{static_cast<LinearComparison::Kind>(kind), {}, pick(-9, 9), pick(2, 5)};
        for (int index = 0; index < count; ++index)
            comparison.factors.at(index) = count == 2 ? pick(-3, 3) : pick(-1, 1);
        return comparison;
    }

    int pick(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    std::mt19937 m_random{24};
    gmp_randclass m_digits{gmp_randinit_default};

private slots:
    void theAllowedWordsAreTheNumbersInOrder()
    {
        for (const PlaceValues& places : PlaceValues::all()) {
            Budget budget;
            const Automaton squares = allSquares(places, budget);
            const int radix = places.radix();
            int next = 0;
            for (int code = 0; code < radix * radix * radix * radix * radix; ++code) {
                std::vector<int> word(5);
                for (int place = 4, rest = code; place >= 0; --place, rest /= radix)
                    word[place] = rest % radix;
                if (squares.accepts(word))
                    QCOMPARE(places.squareOf(word), (Square{0, next++}));
            }
            QVERIFY(places.place(5) == next);
        }
    }

    void aComparisonOfASquareAgreesWithArithmetic()
    {
        for (const PlaceValues& places : PlaceValues::all()) {
            for (int round = 0; round < 12; ++round) {
                Budget budget;
                const LinearComparison comparison = randomComparison(2, round % 4);
                const Automaton automaton =
                    restricted(allSquares(places, budget), comparison, places, budget);
                std::vector<Numbers> cases;
                cases.reserve(1000);
                for (int square = 0; square < 30 * 30; ++square)
                    cases.push_back({square / 30, square % 30, 0, 0});
                // Half of the large ones lie where the sum is about 0.
                for (int sample = 0; sample < 60; ++sample) {
                    const BigInt size = m_digits.get_z_range(powerOfTen(100));
                    cases.push_back({size * big(std::abs(comparison.factors[1])) + pick(0, 6),
                                     sample % 2 == 0
                                         ? BigInt(size * big(std::abs(comparison.factors[0])) + pick(0, 6))
                                         : BigInt(m_digits.get_z_range(size)),
                                     0, 0});
                }
                for (const Numbers& numbers : cases)
                    QCOMPARE(automaton.accepts(wordOf(places, numbers, 2)), holds(comparison, numbers));
            }
        }
    }

    void aComparisonOfAMoveAgreesWithArithmetic()
    {
        for (const PlaceValues& places : PlaceValues::all()) {
            Budget budget;
            budget.renew(Budget::full, nullptr);
            const Automaton moves = allMoves(places, budget);
            for (int kind = 0; kind < 4; ++kind) {
                LinearComparison comparison = randomComparison(4, kind);
                comparison.modulus = 2;
                const Automaton automaton = restricted(moves, comparison, places, budget);
                std::vector<Numbers> cases;
                cases.reserve(2500);
                for (int code = 0; code < 7 * 7 * 7 * 7; ++code)
                    cases.push_back({code % 7, code / 7 % 7, code / 49 % 7, code / 343});
                for (int sample = 0; sample < 60; ++sample) {
                    const BigInt size = m_digits.get_z_range(powerOfTen(100));
                    const BigInt other = sample % 2 == 0 ? size : BigInt(m_digits.get_z_range(size));
                    cases.push_back(
                        {size + pick(2, 9), other + pick(2, 9), size + pick(0, 3), other + pick(0, 3)});
                }
                for (const Numbers& n : cases) {
                    const bool isMove = n[2] <= n[0] && n[3] <= n[1] && n[2] + n[3] < n[0] + n[1];
                    if (std::max(n[2], n[3]) <= std::max(n[0], n[1]))
                        QCOMPARE(automaton.accepts(wordOf(places, n, 4)), isMove && holds(comparison, n));
                }
            }
        }
    }

    void aFormulasCasesAllowJustItsMoves()
    {
        for (const char* text : {"queen or knight", "not rook and abs(i-j) <= 2", "(x-i)%3 == 1 or y/2 == j",
                                 "(i-7)/3 == -1 or (j-5)%(0-3) == -2", "max(i,j) < 2*min(x,y)-4",
                                 "(x/2+y/3)%2 != 0 and not i == 2^2", "(i-j)/(0-2) >= 1"}) {
            const Formula formula = readFormula(text);
            const PlaceValues& places = PlaceValues::all()[1];
            Budget budget;
            budget.renew(Budget::full, nullptr);
            const Automaton moves =
                restricted(allMoves(places, budget), formula.linear().value(), places, budget);
            for (int code = 0; code < 13 * 13; ++code) {
                const Cell from{code / 13, code % 13};
                std::vector<Square> expected;
                for (int x = 0; x <= from.x; ++x) {
                    for (int y = 0; y <= from.y; ++y) {
                        if (Cell{x, y} != from && formula.at(from, {code / 13 - x, code % 13 - y}).holds)
                            expected.push_back({x, y});
                    }
                }
                QVERIFY2(SquareSet(std::make_shared<MoveTargets>(moves, places, from.square())).first(200) ==
                             expected,
                         text);
            }
        }
    }

    void whatIsNotLinearHasNoCases()
    {
        for (const char* text : {"i*j == 2", "x%(y+1) == i", "gcd(i,j) == 1", "fib(i)", "isqrt(x) == i",
                                 "xor(i,j) == 1", "2^i == j"})
            QVERIFY2(!readFormula(text).linear(), text);
    }

    void theNewFunctionsHaveTheirValues()
    {
        for (const char* text :
             {"gcd(12, 18) == 6", "gcd(0, 0) == 0", "gcd(0-4, 6, 8) == 2", "isqrt(24) == 4", "isqrt(25) == 5",
              "isqrt(999999999999999999) == 999999999", "xor(5, 3) == 6", "xor (1, 2, 3) == 0",
              "fib(0) and fib(1) and fib(144)", "not fib(4) and not fib(0-1)", "1 > xor 1 > 0"})
            QVERIFY2(readFormula(text).at({}, {}).holds, text);
        QCOMPARE(readFormula("isqrt(x-1) > 0").at({}, {}).fault, Formula::Fault::NegativeRoot);
    }
};

WYTHOFF_TEST(ComparisonsTest)
#include "ComparisonsTest.moc"
