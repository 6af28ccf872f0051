#include "gallery/games/HeapGame.h"
#include "gallery/model/Record.h"
#include "queen/families/Descriptions.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace wythoff {

/// By "Adding a family" in docs/rules.md.
static Family leaperFamily()
{
    return {.name = "leaper",
            .title = QStringLiteral("Queen and leaper"),
            .summary = QStringLiteral("Move as a queen, or take 1 from one pile and k from the other."),
            .source = QStringLiteral("This test"),
            .parameters = {{"k", 3}},
            .design = [](const Arguments& arguments) -> Design {
                if (arguments[0] < 2)
                    throw InputError("The queen already reaches " + shortText(Square{1, 1}));
                const Rules rules{Movement::queen().addLeap({1, arguments[0]}), arguments.misere};
                return {rules, Method::sieve(rules)};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square)};
            }};
}

namespace gallery {

/// By "Adding a game" in docs/gallery.md.
class TakeOne : public HeapGame {
public:
    QString name() const override { return QStringLiteral("take-one"); }
    Info info() const override
    {
        return {.title = "Take one",
                .summary = {},
                .rules = {},
                .howToMove = {},
                .notation = "Write one pile.",
                .starts = {"3"}};
    }
    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        forEachTaking(std::get<Heaps>(board), 1, 1, visit);
    }
    Attempt judge(const Board& /*board*/, Side /*mover*/, const Move& picks) const override
    {
        return {picks.front().amount == 1 ? Attempt::State::Whole : Attempt::State::Illegal, "Take one."};
    }
    Analysis analyse(const Board& board, Detail /*detail*/, Progress& /*progress*/) const override
    {
        return Analysis::ofImpartial(std::vector(std::get<Heaps>(board).smallSizes()[0] % 2, Move{{0, 1}}));
    }
    std::vector<Reason> explain(const Board& /*board*/, Side /*mover*/, const Analysis& /*analysis*/,
                                Progress& /*progress*/) const override
    {
        return {{"Parity", "An odd pile wins."}};
    }

private:
    Board parse(const QString& text) const override { return Heaps::read(text, 1, 1); }
};

} // namespace gallery

/// The names in the manual's recipes are a promise.
class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void aFamilyIsSolved()
    {
        const Variant variant = Variant::initial(leaperFamily());
        Progress progress;
        const Judge judge(variant.rules(), variant.method().solve(30, progress));
        naive::Game game("custom:slide=1/1:leap=1/3");
        for (int x = 0; x < 30; ++x) {
            for (int y = 0; y < 30; ++y)
                QCOMPARE(judge.heat(variant.rules().start({{x, y}})) == Heat::Cold, game.isCold(x, y));
        }
        QVERIFY(variant.title().startsWith("Queen and leaper"));
        QVERIFY_THROWS_EXCEPTION(InputError, Variant(leaperFamily(), {.numbers = {1}}));
    }

    void aGameIsPlayed()
    {
        const gallery::GamePtr game = std::make_shared<gallery::TakeOne>();
        gallery::Record record({game, game->read(game->info().starts.front())});
        QVERIFY(!record.judge({{0, 2}}).isLegal());
        while (!record.isOver())
            record.play(game->moves(record.board(), record.mover(), 1).at(0));
        QVERIFY(record.length() == 3 && record.winner() == gallery::Side::Left);
        QVERIFY(refusalOf([&] { game->read("1,2"); }).contains("Write one pile."));
    }
};

WYTHOFF_TEST(RecipesTest)

} // namespace wythoff

#include "RecipesTest.moc"
