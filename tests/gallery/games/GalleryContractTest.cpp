#include "gallery/games/Catalogue.h"
#include "gallery/model/PlayJson.h"
#include "gallery/values/ValueReader.h"
#include "support/Checks.h"
#include "support/Mutations.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class GalleryContractTest : public QObject {
    Q_OBJECT

    Progress m_progress;
    std::mt19937 m_random{13};

    static void addRowPerGame()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : gameNames().replaceInStrings(":a,b,c", ":1,2,3,4") +
                                       QStringList{"subtract:2,5,7", "subtract:2,4,7", "subtract:3"}) {
            for (int width = 1; width <= (name.endsWith(":k") ? 6 : 1); ++width) {
                const QString full = QString(name).replace(":k", ':' + QString::number(width));
                QTest::newRow(qPrintable(full)) << full;
            }
        }
    }

    static QStringList sorted(QStringList positions)
    {
        positions.sort();
        return positions;
    }

    static QStringList reached(const Game& game, const Board& board, Side side,
                               const std::vector<Move>& moves)
    {
        QStringList positions;
        for (const Move& move : moves)
            positions << textOf(game.after(board, side, move));
        return sorted(positions);
    }

    /// Whether the value is the position's: then whoever starts loses their difference, played move by move.
    static bool playsLike(const naive::Gallery& naive, const QString& start, const QString& notation)
    {
        ValueTable table;
        std::map<std::tuple<QString, Value, Side>, bool> known;
        const std::function<bool(const QString&, Value, Side)> wins = [&](const QString& position,
                                                                          Value value, Side side) {
            if (const auto found = known.find({position, value, side}); found != known.end())
                return found->second;
            const QStringList onBoard = naive.options(position, side == Side::Left);
            const std::vector<Value> inValue = table.options(value, opposite(side));
            return known[{position, value, side}] =
                       std::any_of(inValue.begin(), inValue.end(),
                                   [&](Value option) { return !wins(position, option, opposite(side)); }) ||
                       std::any_of(onBoard.begin(), onBoard.end(), [&](const QString& option) {
                           return !wins(option, value, opposite(side));
                       });
        };
        const Value value = ValueReader::value(table, notation.toStdString());
        return !wins(start, value, Side::Left) && !wins(start, value, Side::Right);
    }

private slots:
    void agreesWithANaiveSearch_data()
    {
        addRowPerGame();
        for (const GamePtr& game : allGames()) {
            if (!game->info().goal.isEmpty())
                QTest::newRow(qPrintable("misere-" + game->name())) << "misere-" + game->name();
        }
    }

    void agreesWithANaiveSearch()
    {
        QFETCH(QString, name);
        const GamePtr game = gameNamed(name);
        naive::Gallery naive(name);
        const int rounds = game->ending() == Ending::Misere            ? 50
                           : game->info().kind == Game::Kind::Partizan ? 80
                                                                       : 150;
        for (int round = 0; round < testRounds(rounds); ++round) {
            const QString position = naive.randomPosition(m_random);
            const Board board = game->read(position);
            QCOMPARE(textOf(board), position);
            const Analysis analysis = game->analyse(board, Detail::Everything, m_progress);
            QCOMPARE(game->analyse(board, Detail::Outcome, m_progress).outcome, analysis.outcome);
            for (const Side side : {Side::Left, Side::Right}) {
                const bool isLeft = side == Side::Left;
                QCOMPARE(reached(*game, board, side, game->moves(board, side, 10'000)),
                         sorted(naive.options(position, isLeft)));
                QCOMPARE(reached(*game, board, side, analysis.best.at(indexOf(side))),
                         sorted(naive.best(position, isLeft)));
                QVERIFY2(analysis.margin ? analysis.margin == naive.margin(position)
                                         : analysis.wins(side) == naive.wins(position, isLeft),
                         qPrintable(position));
            }
            if (analysis.appraisal)
                QVERIFY2(playsLike(naive, position, analysis.value), qPrintable(position));
            else if (game->info().hasValues)
                QCOMPARE(analysis.value, nimberText(naive.grundy(position)));
            for (const Reason& reason : game->explain(board, Side::Left, analysis, m_progress)) {
                QVERIFY(!reason.title.isEmpty() && !reason.text.isEmpty() && !reason.text.contains('%'));
                for (const Overlay::Tint& tint : reason.overlay.tints)
                    QVERIFY(tint.spot >= 0 && tint.spot < spotCount(reason.example.value_or(board)));
            }
        }
    }

    void clicksMakeJustTheLegalMoves_data() { addRowPerGame(); }

    void clicksMakeJustTheLegalMoves()
    {
        QFETCH(QString, name);
        const GamePtr game = gameNamed(name);
        for (int round = 0; round < 60; ++round) {
            const Record record({game, game->read(naive::Gallery(name).randomPosition(m_random))});
            const std::vector<Move> legal = game->moves(record.board(), Side::Left, 10'000);
            for (const Move& move : legal) {
                Move picks;
                for (const Pick& pick : move) {
                    QVERIFY(record.judge(picks).state != Attempt::State::Illegal &&
                            record.judge(picks).state != Attempt::State::Whole);
                    picks = game->withPick(picks, pick);
                }
                QVERIFY(picks == move && record.judge(picks).isLegal());
            }
            for (int attempt = 0; attempt < 40 && !legal.empty(); ++attempt) {
                Move picks(1 + m_random() % 4);
                for (Pick& pick : picks)
                    pick = {static_cast<int>(m_random() % (spotCount(record.board()) + 1)),
                            std::holds_alternative<Heaps>(record.board()) ? m_random() % 3 : 1};
                QCOMPARE(record.judge(picks).isLegal(), std::count(legal.begin(), legal.end(), picks) == 1);
                QVERIFY(record.judge(picks).isLegal() || !record.judge(picks).message.isEmpty());
            }
        }
    }

    void whatIsSavedLoadsEqual_data() { addRowPerGame(); }

    void whatIsSavedLoadsEqual()
    {
        QFETCH(QString, name);
        const GamePtr game = gameNamed(name);
        for (const QString& start : game->info().starts) {
            Record record({game, game->read(start), {{true, false}}, {}, 0, Side::Right});
            while (!record.isOver() && record.length() < 9)
                record.play(game->choose(record.board(), game->moves(record.board(), record.mover(), 500),
                                         m_random()));
            record.moveCursor(1);
            const Record loaded = readRecord(JsonField::parse(fileOf(record.saved())));
            QVERIFY(loaded.saved() == record.saved());
            QVERIFY(loaded.board(loaded.length()) == record.board(record.length()));
        }
    }

    void aMangledPositionIsReadOrRefusedWithTheNotation_data() { addRowPerGame(); }

    void aMangledPositionIsReadOrRefusedWithTheNotation()
    {
        QFETCH(QString, name);
        const GamePtr game = gameNamed(name);
        int refused = 0;
        for (int round = 0; round < 500; ++round) {
            QString text;
            const QString refusal =
                refusalOf([&] { text = textOf(game->read(mutated(game->info().starts.at(1), m_random))); });
            QVERIFY2(refusal.isEmpty() ? textOf(game->read(text)) == text
                                       : refusal.endsWith(game->info().notation) && !refusal.contains('\n'),
                     qPrintable(text + refusal));
            refused += refusal.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 50 && refused < 500);
    }

    void theUsualStartCanBeWon()
    {
        for (const GamePtr& game : allGames()) {
            const Analysis analysis =
                game->analyse(game->read(game->info().starts.front()), Detail::OneMove, m_progress);
            QVERIFY2(analysis.wins(Side::Left) == true || analysis.margin > 0, qPrintable(game->name()));
        }
    }
};

WYTHOFF_TEST(GalleryContractTest)

} // namespace wythoff::gallery

#include "GalleryContractTest.moc"
