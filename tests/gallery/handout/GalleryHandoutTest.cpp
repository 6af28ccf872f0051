#include "gallery/games/Catalogue.h"
#include "gallery/model/GalleryTasks.h"
#include "gallery/model/PlayJson.h"
#include "support/Handouts.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class GalleryHandoutTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{23};

    static LessonStep stepOf(const SavedPlay& play, Task task)
    {
        LessonStep step{"", toJson(play), task};
        step.page = galleryPage;
        return step;
    }

    static int naiveWinner(naive::Gallery& naive, const Record& record)
    {
        const int mover = indexOf(record.mover());
        if (record.game().info().kind != Game::Kind::Scored)
            return naive.wins(textOf(record.board()), mover == 0) ? mover : 1 - mover;
        const std::int64_t lead =
            record.scores().at(mover) - record.scores().at(1 - mover) + naive.margin(textOf(record.board()));
        return lead == 0 ? 2 : lead > 0 ? mover : 1 - mover;
    }

    void playAtRandom(const PageTable& page, const SavedPlay& play, naive::Gallery& naive)
    {
        const QString extent = page.table["extent"].toString();
        const bool refutes = extent == "winning-lines" || extent == "first-move";
        Record record(play);
        bool isOpen = true;
        for (int at = page.start();;) {
            QMultiMap<QString, Move> moves;
            for (const Move& move : play.game->moves(record.board(), record.mover(), SIZE_MAX))
                moves.insert(moveText(record.board(), move), move);
            const bool isPupils = record.mover() == play.begins;
            QCOMPARE(page.actor(at), indexOf(record.mover()));
            QCOMPARE(page.isOver(at), record.isOver());
            QCOMPARE(page.winner(at), naiveWinner(naive, record));
            QList<PageTable::Option> options = page.options(at);
            if (extent == "whole" || (isPupils && isOpen))
                QCOMPARE(page.sortedMoves(at), moves.keys());
            else if (!isPupils && !record.isOver() && page.winner(at) != indexOf(play.begins))
                QCOMPARE(page.winner(options.at(0).position), page.winner(at));
            options.removeIf([&](const PageTable::Option& option) { return moves.count(option.text) > 1; });
            if (options.isEmpty())
                return;
            const PageTable::Option option = options.at(static_cast<int>(m_random() % options.size()));
            QVERIFY(moves.contains(option.text));
            record.play(moves.value(option.text));
            at = option.position;
            isOpen =
                isOpen && extent != "first-move" && (!refutes || page.winner(at) == indexOf(play.begins));
        }
    }

private slots:
    void movesAndVerdictsAreThoseOfANaiveSearch_data()
    {
        QTest::addColumn<QString>("name");
        for (const GamePtr& game : allGames())
            QTest::newRow(qPrintable(game->name())) << game->name();
    }

    void movesAndVerdictsAreThoseOfANaiveSearch()
    {
        QFETCH(QString, name);
        const GamePtr game = gameNamed(name);
        naive::Gallery naive(name);
        for (const Task task : {Task::None, Task::WinningMove, Task::WinGame}) {
            const Side begins = task == Task::WinGame ? Side::Right : Side::Left;
            QString position;
            for (qsizetype moves = 0; moves < 2 || moves > 10;) { // Small, as every position gets a picture.
                position = naive.randomPosition(m_random);
                moves = naive.options(position, begins == Side::Left).size();
            }
            const SavedPlay play{
                game, game->read(position), {{begins == Side::Right, begins == Side::Left}}, {}, 0, begins};
            const PageTable page(stepOf(play, task));
            QVERIFY2(!page.table.isEmpty(), qPrintable(position));
            for (int round = 0; round < 10; ++round)
                playAtRandom(page, play, naive);
        }
    }

    void aGameTooLargeToListHasFixedRepliesAndCramsComputerStillCopies()
    {
        const GamePtr cram = makeCram();
        const SavedPlay play{cram, cram->read("4x5")};
        const PageTable page(stepOf(play, Task::None));
        QCOMPARE(page.table["extent"], "fixed-replies");
        QCOMPARE(page.options(page.start()).size(), 31);

        const PageTable even(stepOf({cram, cram->read("4x4")}, Task::WinningMove));
        for (const PageTable::Option& option : even.options(even.start())) {
            if (option.text == u"a1–b1")
                QCOMPARE(even.sortedMoves(option.position), QStringList{"c4–d4"});
        }
    }

    void aTaskWhoseVerdictsAreNotKnownIsOnlyAPicture()
    {
        const GamePtr cram = makeCram();
        QVERIFY(PageTable(stepOf({cram, cram->read("9x9")}, Task::WinningMove)).table.isEmpty());
    }
};

WYTHOFF_TEST(GalleryHandoutTest)

} // namespace wythoff::gallery

#include "GalleryHandoutTest.moc"
