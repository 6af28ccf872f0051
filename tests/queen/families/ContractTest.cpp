#include "queen/io/MoveAnswerer.h"
#include "queen/solver/ComputerPlayer.h"
#include "queen/solver/analysis/GameGraph.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

/// What every family must do, checked against the naive search over a range of parameters.
class ContractTest : public QObject {
    Q_OBJECT

    static constexpr int side = 26;

    /// As docs/rules.md limits them. The program is not asked, so any other refusal fails its row.
    static bool goTogether(const Family& family, const Arguments& arguments)
    {
        if (family.name == QStringLiteral("gdwn"))
            return arguments[0] < arguments[1];
        return family.name != QStringLiteral("shifted") || arguments[2] < arguments[1];
    }

    static QString nameOf(const Family& family, const Arguments& arguments)
    {
        QStringList numbers;
        for (const int number : arguments.numbers)
            numbers << QString::number(number);
        QString name = family.name + (numbers.isEmpty() ? QString() : ':' + numbers.join(','));
        for (const Step slide : arguments.slides)
            name += QString(":slide=%1/%2").arg(slide.dx).arg(slide.dy);
        for (const Step leap : arguments.leaps)
            name += QString(":leap=%1/%2").arg(leap.dx).arg(leap.dy);
        return arguments.hasRook ? name : name + ":no-rook";
    }

    static void addRows(const Family& family, Arguments arguments)
    {
        if (arguments.numbers.size() < family.parameters.size()) {
            const int least = family.parameters[arguments.numbers.size()].least;
            arguments.numbers.push_back(0);
            for (const int offset : {0, 1, 2, 4}) {
                arguments.numbers.back() = least + offset;
                if (offset < 4 || family.parameters.size() < 3)
                    addRows(family, arguments);
            }
            return;
        }
        const QString name = nameOf(family, arguments);
        if (!goTogether(family, arguments))
            return;
        QTest::newRow(qPrintable(name)) << name << false;
        if (!name.contains("blocking") && !name.startsWith("imitation"))
            QTest::newRow(qPrintable(name + " misere")) << name << true;
    }

    template <typename Visit>
    static void forEachSquare(const naive::Game& game, int extent, Visit visit)
    {
        for (int x = 0; x < extent; ++x) {
            for (int y = 0; y < extent && !QTest::currentTestFailed(); ++y) {
                if (game.onBoard(x, y))
                    visit(x, y);
            }
        }
    }

    static void checkOptions(const Rules& rules, naive::Game& game)
    {
        forEachSquare(game, 16, [&](int x, int y) {
            const SquareSet options = rules.movement.options({x, y});
            std::vector<naive::Point> fromRays;
            for (BigInt index = 0; index < options.count(); ++index)
                fromRays.push_back(pointOf(options.at(index)));
            std::vector<naive::Point> oneByOne;
            rules.movement.forEachOption({x, y}, [&](Cell to) { oneByOne.push_back(pointOf(to.square())); });
            std::vector<naive::Point> allowed;
            forEachSquare(game, 17, [&](int toX, int toY) {
                if (rules.movement.allows({x, y}, {toX, toY}))
                    allowed.emplace_back(toX, toY);
            });
            std::sort(fromRays.begin(), fromRays.end());
            std::sort(oneByOne.begin(), oneByOne.end());
            QCOMPARE(fromRays, game.options(x, y));
            QCOMPARE(oneByOne, game.options(x, y));
            QCOMPARE(allowed, game.options(x, y));
            QCOMPARE(rules.movement.hasOption({x, y}), !allowed.empty());
        });
    }

    static void checkColdSquares(const Judge& judge, naive::Game& game)
    {
        const Solution& solution = judge.solution();
        std::vector<Square> cold;
        forEachSquare(game, side, [&](int x, int y) {
            const Position position = judge.rules().start({{x, y}});
            QCOMPARE(solution.heat({x, y}), game.isCold(x, y) ? Heat::Cold : Heat::Hot);
            QCOMPARE(judge.heat(position), solution.heat({x, y}));
            QCOMPARE(pointsOf(judge.winningMoves(position)), game.winningMoves(x, y));
            if (game.isCold(x, y))
                cold.push_back({x, y});
        });
        QCOMPARE(solution.coldIn(cornerBox(side)), cold);
        std::vector<Square> flat;
        std::copy_if(cold.begin(), cold.end(), std::back_inserter(flat),
                     [](const Square& square) { return square.y >= 2 && square.y <= 4; });
        QCOMPARE(solution.coldIn({{0, 2}, {side - 1, 4}}), flat);
        const Region inner{{3, 5}, {17, 22}};
        std::erase_if(cold, [&](const Square& square) { return !inner.contains(square); });
        QCOMPARE(solution.coldIn(inner), cold);
        std::set<Square> sighted;
        for (const Spot& spot : solution.sight(inner).spots)
            sighted.insert({3 + qRound(spot.u * 15), 5 + qRound(spot.v * 18)});
        QCOMPARE(std::vector(sighted.begin(), sighted.end()), cold);
    }

    static void checkNumbering(const Variant& variant, naive::Game& game)
    {
        constexpr int maxX = 5;
        Progress progress;
        const SolutionPtr solution = solveColumns(variant, maxX, commandLineLimits, progress);
        const std::vector<Square> pairs =
            solution->pairs(0, static_cast<int>(toMachine(solution->pairsBefore(maxX + 1))));
        std::vector<Square> expected;
        for (int x = 0; x <= maxX; ++x) {
            for (int y = x; y < 180; ++y) {
                if (game.onBoard(x, y) && game.isCold(x, y))
                    expected.push_back({x, y});
            }
        }
        QCOMPARE(pairs, expected);
        for (int n = 0; n < std::ssize(pairs); ++n) {
            QVERIFY(!solution->reach().covers(pairs[n]) || solution->pairNumber(pairs[n]) == BigInt(n));
            const naive::Point lower = pointOf(solution->lowerPair(n));
            QVERIFY(lower.first >= lower.second);
            QVERIFY(game.isCold(lower.first, lower.second));
            Cell fast;
            QVERIFY(!solution->machinePairs(n, {&fast, 1}) || fast.square() == pairs[n]);
        }
    }

    static void checkGrundyValues(const Rules& rules, naive::Game& game)
    {
        Progress progress;
        for (const Cell size : {Cell{side, side}, Cell{3, 20}, Cell{20, 1}}) {
            const GrundyTable table(rules.movement, static_cast<int>(size.x), static_cast<int>(size.y),
                                    progress);
            forEachSquare(game, side, [&](int x, int y) {
                QVERIFY(!table.covers({x, y}) || table.at(x, y) == game.grundy(x, y));
            });
        }
    }

    /// The perfect side gets a won position, and a clumsy opponent.
    static void checkComputerWins(const Judge& judge, naive::Game& game)
    {
        const Rules& rules = judge.rules();
        Progress progress;
        std::mt19937_64 random(1);
        for (const Square& start : {Square{13, 10}, Square{8, 13}}) {
            Position position = rules.start({start});
            const naive::Point point = pointOf(start);
            const int perfect = game.isCold(point.first, point.second) ? 1 : 0;
            QCOMPARE(GameGraph::explore(rules, position, 1'000'000, progress)->nodes().front().cold,
                     perfect == 1);
            while (!rules.isOver(position)) {
                const Move move =
                    chooseAct(judge, position, position.actor() == perfect ? Skill::Perfect : Skill::Casual,
                              random(), progress);
                QVERIFY(!rules.objection(position, move));
                position = rules.after(position, move);
                QCOMPARE(judge.winner(position), std::optional(perfect));
            }
            QCOMPARE(rules.winner(position), perfect);
        }
    }

private slots:
    void agreesWithNaiveSearch_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("misere");
        for (const Family& family : catalogue()) {
            addRows(family, {});
            if (family.hasDrawnMoves) {
                addRows(family, {.slides = {{1, 1}, {1, 3}}, .leaps = {{2, 3}}});
                addRows(family, {.slides = {{2, 2}, {3, 3}, {0, 2}}, .leaps = {{4, 4}, {1, 1}, {5, 2}}});
                addRows(family, {.slides = {{2, 4}, {6, 3}, {4, 8}}});
                addRows(family, {.slides = {{1, 1}, {0, 2}}, .leaps = {{1, 2}, {0, 1}}, .hasRook = false});
            }
        }
    }

    void agreesWithNaiveSearch()
    {
        QFETCH(QString, rule);
        QFETCH(bool, misere);
        QCOMPARE(refusalOf([&] { Variant::parse(rule, misere); }), QString());
        const Variant variant = Variant::parse(rule, misere);
        const Judge judge(variant.rules(), solved(rule, side - 1, misere));
        naive::Game game(rule, misere);
        checkOptions(variant.rules(), game);
        checkColdSquares(judge, game);
        if (variant.rules().movement.formula() == nullptr) // Its columns may never end: see FormulaTest.
            checkNumbering(variant, game);
        if (variant.rules().hasGrundyValues())
            checkGrundyValues(variant.rules(), game);
        checkComputerWins(judge, game);
    }

    void explainsEverySquare_data() { addRowPerFamily(); }

    void explainsEverySquare()
    {
        QFETCH(QString, rule);
        const Variant variant = Variant::parse(rule);
        const Family family = variant.family();
        const SolutionPtr solution = solved(rule, 100);
        forEachSquare(naive::Game(rule), 12, [&](int x, int y) {
            const Explanations explanations = family.explain(variant.arguments(), *solution, {x, y});
            QVERIFY(!explanations.empty());
            for (const Explanation& explanation : explanations) {
                QVERIFY2(explanation.text.endsWith('.'), qPrintable(explanation.text));
                QVERIFY2(!explanation.text.contains('%'), qPrintable(explanation.text));
            }
        });
    }

    void imitationIsPerfectInMidGame_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"imitation:1,1", "imitation:1,2", "imitation:1,4", "imitation:2,1",
                                 "imitation:2,3", "imitation:3,2"})
            QTest::newRow(rule) << rule;
    }

    void imitationIsPerfectInMidGame()
    {
        QFETCH(QString, rule);
        const Judge judge(Variant::parse(rule).rules(), solved(rule, 100));
        naive::Game game(rule);
        Progress progress;
        const GameGraph graph =
            GameGraph::explore(judge.rules(), judge.rules().start({{19, 24}}), 5'000'000, progress).value();
        QVERIFY(graph.nodes().size() > 2000);
        for (const GameGraph::Node& node : graph.nodes()) {
            const Position& at = node.position;
            const naive::Point queen = pointOf(at.queen());
            const int taken = static_cast<int>(toMachine(at.imitable));
            std::vector<naive::Point> wins;
            for (const naive::Point& to : game.options(queen.first, queen.second)) {
                if (game.imitationMoveWins(queen.first, queen.second, taken, at.imitations.at(at.mover),
                                           at.imitations.at(1 - at.mover), to))
                    wins.push_back(to);
            }
            QCOMPARE(pointsOf(judge.winningMoves(at)), wins);
            QCOMPARE(judge.heat(at), wins.empty() ? Heat::Cold : Heat::Hot);
        }
    }

    void wideSieveHasNoMoveBetweenColdSquaresAndMissesNone_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"gdwn:1,2", "gdwn:7,12", "gdwn:1,20", "gdwn:4,6", "maharaja", "lucas",
                                 "custom:slide=1/1,1/3:leap=2/3"})
            QTest::newRow(rule) << rule;
    }

    /// Far enough for the sieve to skip full words, which the small boards never do.
    void wideSieveHasNoMoveBetweenColdSquaresAndMissesNone()
    {
        QFETCH(QString, rule);
        Progress progress;
        const GrundyTable table(Variant::parse(rule).rules().movement, 1200, 1200, progress);
        std::set<Square> zeros;
        for (const Cell cell : table.squaresWith(0))
            zeros.insert(cell.square());
        QCOMPARE(solved(rule, 1199)->coldIn(cornerBox(1200)), std::vector(zeros.begin(), zeros.end()));
    }
};

WYTHOFF_TEST(ContractTest)
#include "ContractTest.moc"
