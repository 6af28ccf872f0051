#include "queen/text/MoveText.h"
#include "support/Checks.h"
#include "support/Handouts.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <random>

using namespace wythoff;

class QueenHandoutTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{23};

    static Scene playScene(const Variant& variant, const std::vector<Square>& queens, const Players& players)
    {
        return {variant, queens, players,
                {},      {},     {.panel = Panel::None, .hideAnswers = true, .layers = plainLayers}};
    }

    /// By the page's words for them. Every set of pawns is tried on the rules.
    static QMap<QString, Move> legalActs(const Rules& rules, const Position& position)
    {
        QMap<QString, Move> acts;
        const std::vector<Square> squares = rules.movement.options(position.queen()).first(SIZE_MAX);
        for (unsigned chosen = 0; position.pawnsDue && chosen < 1U << squares.size(); ++chosen) {
            std::set<Square> pawns;
            for (std::size_t index = 0; index < squares.size(); ++index) {
                if ((chosen >> index & 1U) != 0)
                    pawns.insert(squares[index]);
            }
            if (const Move move = Move::ofPawns({pawns.begin(), pawns.end()});
                !rules.objection(position, move))
                acts[moveText(position, move)] = move;
        }
        for (int queen = 0; queen < std::ssize(position.queens); ++queen) {
            for (int place = 0; place < 100; ++place) {
                const Move move = Move::ofQueen({place / 10, place % 10}, queen);
                if (!rules.objection(position, move))
                    acts[position.queens.size() > 1 ? moveText(position, move) : shortText(move.to)] = move;
            }
        }
        return acts;
    }

    void playAtRandom(const Scene& scene, naive::Game& naive)
    {
        const PageTable page(queensStep("", Task::None, scene));
        QCOMPARE(page.table["extent"], "whole");
        const Rules& rules = scene.variant.rules();
        Progress progress;
        const Judge judge(rules, scene.variant.method().solve(10, progress));
        for (int game = 0; game < 8; ++game) {
            Position position = rules.start(scene.queens);
            for (int at = page.start();;) {
                const QMap<QString, Move> acts = legalActs(rules, position);
                QCOMPARE(page.sortedMoves(at), acts.keys());
                QCOMPARE(page.actor(at), position.actor());
                QCOMPARE(page.isOver(at), acts.isEmpty());
                std::vector<naive::Point> queens;
                for (const Square& queen : position.queens)
                    queens.push_back(pointOf(queen));
                if (queens.size() > 1)
                    QCOMPARE(page.winner(at) == position.mover, naive.sumWins(queens));
                else if (rules.hasPlainTurns() || at == page.start())
                    QCOMPARE(page.winner(at) != position.mover,
                             naive.isCold(queens[0].first, queens[0].second));
                else
                    QCOMPARE(page.winner(at), judge.winner(position).value());
                if (acts.isEmpty())
                    break;
                if (page.winner(at) == page.actor(at)) // The computer's choice comes first.
                    QCOMPARE(page.winner(page.options(at).first().position), page.actor(at));
                const PageTable::Option option =
                    page.options(at).at(static_cast<int>(m_random() % acts.size()));
                position = rules.after(position, acts[option.text]);
                at = option.position;
            }
        }
    }

private slots:
    void movesAndVerdictsAreTheProgramsOwn_data()
    {
        QTest::addColumn<QString>("rule");
        for (const Family& family : catalogue()) {
            if (!family.hasFormula)
                QTest::newRow(family.name) << Variant::initial(family).name();
        }
    }

    void movesAndVerdictsAreTheProgramsOwn()
    {
        QFETCH(QString, rule);
        for (const bool misere : {false, true}) {
            if (misere && !Variant::parse(rule).rules().hasPlainTurns())
                continue;
            const Variant variant = Variant::parse(rule, misere);
            const int least = variant.rules().blocking ? 2 : 5;
            const Square start{least + m_random() % 2, least + m_random() % 3};
            naive::Game naive(rule, misere);
            playAtRandom(playScene(variant, {start}, {{false, false}}), naive);
        }
    }

    void soAreThoseOfAFormulaAndOfTwoQueens()
    {
        naive::Game halving(
            [](int x, int, int i, int j) { return (j == 0 && 2 * i <= x + 1) || (i == 0) || i == j; }, false);
        playAtRandom(
            playScene(Variant::parse("formula:(j == 0 and 2*i <= x + 1) or i == 0 or i == j"), {{7, 5}}, {}),
            halving);
        naive::Game wythoff("wythoff");
        playAtRandom(playScene({}, {{3, 2}, {1, 4}}, {}), wythoff);
    }

    void aWrongMoveIsRefutedByAMoveToAColdSquare()
    {
        const PageTable page(queensStep("", Task::WinningMove, playScene({}, {{13, 9}}, {})));
        naive::Game naive("wythoff");
        const auto isCold = [&](const QString& text) {
            const naive::Point point = pointOf(readSquare(NumberReader(9), text));
            return naive.isCold(point.first, point.second);
        };
        QCOMPARE(page.options(page.start()).size(), 13 + 9 + 9);
        for (const PageTable::Option& option : page.options(page.start())) {
            const QStringList replies = page.sortedMoves(option.position);
            QCOMPARE(page.winner(option.position) == 0, isCold(option.text));
            QCOMPARE(replies.size(), isCold(option.text) ? 0 : 1);
            QVERIFY(std::all_of(replies.begin(), replies.end(), isCold));
        }
    }

    void farOutTheAmountsAreTypedAndFartherStillItIsAPicture()
    {
        const PageTable page(queensStep("", Task::WinningMove, playScene({}, {{1000, 2000}}, {})));
        QCOMPARE(page.table["pileNames"], (QJsonArray{"x", "y"}));
        QCOMPARE(page.options(page.start()).size(), 4000);

        Progress progress;
        const Lesson lesson{"",
                            {queensStep("", Task::WinningMove, playScene({}, {{powerOfTen(50), 1}}, {}))}};
        Handout handout(lesson, testWings(), progress);
        QVERIFY(handout.remark().contains("too large"));
        const QJsonValue step = dataIn(handout.html()).value("steps")[0];
        QCOMPARE(step["lacksTask"], true);
        QCOMPARE(step["answer"].toString().simplified(), "Move to (2, 1).");
    }

    void hiddenAnswersAreNotDrawn()
    {
        Scene scene = playScene({}, {{13, 9}}, {});
        scene.display.panel = Panel::Chart;
        const QString cold = "fill:" + Theme::light().cold.name();
        QVERIFY(!pageOf({"", {queensStep("", Task::None, scene)}}).contains(cold));
        scene.display = {};
        QVERIFY(pageOf({"", {queensStep("", Task::None, scene)}}).contains(cold));
    }
};

WYTHOFF_TEST(QueenHandoutTest)
#include "QueenHandoutTest.moc"
