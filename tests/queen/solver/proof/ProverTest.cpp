#include "queen/solver/proof/Prover.h"
#include "queen/solver/Judge.h"
#include "queen/solver/proof/Claim.h"
#include "queen/solver/proof/ColdCheck.h"
#include "queen/solver/proof/Guess.h"
#include "queen/text/FormulaText.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <random>

using namespace wythoff;

class ProverTest : public QObject {
    Q_OBJECT

    ProofAttempt attempt(const Variant& variant)
    {
        return proveColdSquares(variant.rules(), variant.method(), m_progress);
    }

    ClaimVerdict judge(const QString& rule, const QString& claim)
    {
        const Variant variant = Variant::parse(rule);
        return judgeClaim(variant.rules(), variant.method(), readClaim(claim), 200, m_progress);
    }

    /// ⌊nφ⌋
    static BigInt lowerWythoff(const BigInt& n) { return (n + sqrt(BigInt(5 * n * n))) / 2; }

    Progress m_progress;

private slots:
    // The counts of states are those of a separate program, where it used the same numeration.
    void theNamedVariantsAreProved_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("states");
        for (const auto& [rule, states] : std::map<QString, int>{{"wythoff", 8},
                                                                 {"r-wythoff", 8},
                                                                 {"e-wythoff", 8},
                                                                 {"w-k", 14},
                                                                 {"modular", 0},
                                                                 {"target", 29},
                                                                 {"ryuo", 8},
                                                                 {"st-wythoff", 12},
                                                                 {"king", 0},
                                                                 {"short-queen", 0},
                                                                 {"custom:slide=1/1:leap=1/4", 42},
                                                                 {"formula:queen and x+y>5", 81},
                                                                 {"formula:queen and x+y>30", 789}})
            QTest::newRow(qPrintable(rule)) << rule << states;
    }

    void theNamedVariantsAreProved()
    {
        QFETCH(QString, rule);
        QFETCH(int, states);
        const Variant variant = Variant::parse(rule);
        const std::shared_ptr<const Proof> proof = attempt(variant).proof;
        QVERIFY(proof);
        if (states > 0)
            QCOMPARE(proof->squares.size(), states);
        QVERIFY(provedSolution(variant.rules(), variant.method(), m_progress)->coldIn(cornerBox(200)) ==
                solved(rule, 199)->coldIn(cornerBox(200)));
    }

    void everyFamilysConditionIsItsMoves_data() { addRowPerFamily(); }

    void everyFamilysConditionIsItsMoves()
    {
        QFETCH(QString, rule);
        const Movement movement = Variant::parse(rule).rules().movement;
        const std::string text = movement.condition();
        const Formula formula = Formula::parse(std::u16string(text.begin(), text.end()));
        naive::Game game(rule);
        for (int code = 0; code < 14 * 14; ++code) {
            const int x = code / 14;
            const int y = code % 14;
            std::vector<naive::Point> allowed;
            for (int to = 0; to + 1 < (x + 1) * (y + 1); ++to) {
                if (formula.at({x, y}, {x - to / (y + 1), y - to % (y + 1)}).holds)
                    allowed.emplace_back(to / (y + 1), to % (y + 1));
            }
            QVERIFY(!game.onBoard(x, y) || allowed == game.options(x, y));
        }
    }

    void whatIsNotSettledSaysWhy()
    {
        using enum ProofAttempt::Obstacle;
        QCOMPARE(attempt(Variant::parse("euclid")).obstacle, NotLinear);
        QCOMPARE(attempt(Variant::parse("blocking:2")).obstacle, HasTurns);
        QCOMPARE(attempt(Variant::parse("maharaja")).obstacle, NoAutomaton);
    }

    void spoilingAnyStateIsRefuted()
    {
        for (const Variant& variant : {Variant(), Variant::parse("wythoff", true), Variant::parse("ryuo")}) {
            const Proof proof = *attempt(variant).proof;
            Budget budget;
            budget.renew(Budget::full, nullptr);
            const ColdCheck check(LinearRule::of(variant.rules()).value(), *proof.places, budget);
            QVERIFY(!check.faultOf(proof.squares));
            for (int state = 1; state < proof.squares.size(); ++state) {
                Automaton flipped = proof.squares;
                flipped.accepting[state] ^= 1;
                QVERIFY(check.faultOf(flipped));
                for (int letter = 0; letter < flipped.letters; ++letter) {
                    Automaton diverted = proof.squares;
                    int& next = diverted.table[state * diverted.letters + letter];
                    next = (next + 1) % diverted.size();
                    QVERIFY(check.faultOf(diverted));
                }
            }
        }
    }

    void aGuessThatIsWrongOnlyPastTheDataIsRefuted()
    {
        // The king's game, but for one more move on one far square.
        const Variant variant =
            Variant::parse("formula:max(i,j) == 1 or x == 100000 and y == 0 and i == 2 and j == 0");
        std::vector<Cell> cells;
        for (const Square& square : solved(variant.name(), 255)->coldIn(cornerBox(256)))
            cells.push_back(toCell(square));
        Budget budget;
        budget.renew(Budget::full, nullptr);
        const PlaceValues& binary = PlaceValues::binary();
        const Automaton guess = guessAutomaton(cells, 256, binary, budget).automaton.value();
        QVERIFY(!ColdCheck(LinearRule::of(Variant::parse("king").rules()).value(), binary, budget)
                     .faultOf(guess));
        QCOMPARE(
            binary.squareOf(
                ColdCheck(LinearRule::of(variant.rules()).value(), binary, budget).faultOf(guess).value()),
            (Square{100'000, 0}));
        QVERIFY(!attempt(variant).proof);
    }

    void randomLinearRulesAreRightOrNotSettled()
    {
        std::mt19937 random(24);
        const auto any = [&](const QStringList& texts) {
            return texts[static_cast<qsizetype>(random() % texts.size())];
        };
        const auto number = [&] { return QString::number(random() % 4 + 1); };
        int proved = 0;
        for (int round = 0; round < 14; ++round) {
            QString text =
                any({"rook", "queen", "rook and i+j <= N", "max(i,j) == 1", "queen and max(i,j) <= N"}) +
                any({" or ", " or ", " and not "}) +
                any({"(i == N and j == N)", "(i+j <= N)", "(i == j and x+y > N)",
                     "(i == 1 and j == 1 and x%2 == 0)", "(abs(i-j) < N and i+j < 6)",
                     "(j == 0 and i == N and y < N)"});
            while (text.contains('N'))
                text.replace(text.indexOf('N'), 1, number());
            const Variant variant = Variant::parse("formula:" + text, round % 3 == 0);
            const ProofAttempt found = attempt(variant);
            if (!found.proof)
                continue;
            ++proved;
            const int side = found.side < 1024 ? 300 : 1100;
            const SolutionPtr plain = variant.method().solve(side - 1, m_progress);
            const SolutionPtr whole = variant.method().prove(m_progress);
            const Region rim{{side - 40, 0}, {side - 1, side - 1}};
            QVERIFY2(whole->coldIn(rim) == plain->coldIn(rim) &&
                         whole->coldIn(cornerBox(60)) == plain->coldIn(cornerBox(60)),
                     qPrintable(text));
            for (int x = 0; x < side; x += 97) {
                const Position position = variant.rules().start({{x, side - 1 - x / 2}});
                QVERIFY2(Judge(variant.rules(), whole).winningMoves(position, 50) ==
                             Judge(variant.rules(), plain).winningMoves(position, 50),
                         qPrintable(text));
            }
        }
        QVERIFY(proved >= 7);
    }

    // Ho shows that R-Wythoff and E-Wythoff keep Wythoff's cold squares.
    void aProvedRuleHasNoEdge()
    {
        const BigInt n = powerOfTen(998) + 7;
        const Square pair{lowerWythoff(n), lowerWythoff(n) + n};
        for (const char* rule : {"r-wythoff", "e-wythoff"}) {
            const Variant variant = Variant::parse(rule);
            const SolutionPtr solution = variant.method().prove(m_progress);
            QCOMPARE(solution->pair(n), pair);
            QVERIFY(solution->pairNumber(pair.mirrored()) == n);
            QCOMPARE(solution->coldIn({{pair.x, pair.y - 50}, {pair.x, pair.y + 50}}), std::vector{pair});
            const Judge judge(variant.rules(), solution);
            QVERIFY(judge.wins(variant.rules().start({pair})).empty());
            const Position above = variant.rules().start({{pair.x, pair.y + 5}});
            QVERIFY(judge.wins(above).byQueen[0].contains(pair));
            QVERIFY(!variant.rules().objection(above, Move::ofQueen(pair)));
            QVERIFY(solution->beams().at(0).proved && solution->beams()[0].slope == Slope::golden());
        }
    }

    void numberedPairsAreThoseOfTheTable()
    {
        for (const char* rule : {"target", "st-wythoff", "modular", "formula:queen and x+y>5",
                                 "formula:queen or i == 2 and j == 0"}) {
            std::vector<Square> expected = solved(rule, 399)->coldIn({{0, 0}, {99, 399}});
            std::erase_if(expected, [](const Square& square) { return square.x > square.y; });
            const SolutionPtr solution = Variant::parse(rule).method().prove(m_progress);
            QVERIFY2(solution->pairsBefore(100) == big(std::ssize(expected)), rule);
            QVERIFY2(solution->pairs(0, static_cast<int>(expected.size())) == expected, rule);
        }
        QVERIFY(Variant::parse("king").method().prove(m_progress)->isUnnumbered());
    }

    void theValueOneIsProved()
    {
        const Variant wythoff;
        const Proof proof = *proveGrundyValue(wythoff.rules(), wythoff.method(), 1, m_progress).proof;
        QCOMPARE(proof.squares.size(), 826);
        naive::Game game("wythoff");
        for (int code = 0; code < 30 * 30; ++code)
            QCOMPARE(proof.squares.accepts(proof.places->wordOf({code / 30, code % 30})),
                     game.grundy(code / 30, code % 30) == 1);
    }

    void aClaimIsProvedRefutedOrSearched()
    {
        using enum ClaimVerdict::Kind;
        QCOMPARE(judge("king", "x%2 == 0 and y%2 == 0").kind, Proved);
        QCOMPARE(judge("nim", "x == y").kind, Proved);
        QCOMPARE(judge("nim", "xor(x, y) == 0").kind, SameInBox);
        QCOMPARE(judge("wythoff", "min(x,y) == (abs(x-y) + isqrt(5*(x-y)^2))/2").side, 200);
        QCOMPARE(judge("nim", "x/y == 1").kind, Faulty);
        const ClaimVerdict nearVerdict = judge("wythoff", "y == 2*x");
        QVERIFY(nearVerdict.kind == Different && nearVerdict.square == (Square{2, 1}) && nearVerdict.isCold);
        const ClaimVerdict farVerdict = judge("nim", "x == y or x == 90000 and y == 7");
        QVERIFY(farVerdict.kind == Different && farVerdict.square == (Square{90'000, 7}) &&
                !farVerdict.isCold);
        QVERIFY(refusalOf([] { readClaim("i == x"); }).contains("x and y alone"));
    }
};

WYTHOFF_TEST(ProverTest)
#include "ProverTest.moc"
