#include "gallery/games/parts/SizedStarts.h"
#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QListWidget>
#include <QSpinBox>

using namespace wythoff;
using gallery::GalleryWindow;

class NewGameDialogTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{5};

    /// As a beginner does: it wins at once where it can, and else moves at random.
    void playABeginnersMove(Models& models)
    {
        if (&models.classroom.boards().front() == &models.gallery) {
            const gallery::Record& record = models.gallery.play().record();
            const std::vector<gallery::Move> moves =
                record.game().moves(record.board(), record.mover(), 1000);
            const auto win = std::find_if(moves.begin(), moves.end(), [&](const gallery::Move& move) {
                return record.game().winner(record.game().after(record.board(), record.mover(), move),
                                            opposite(record.mover())) == record.mover();
            });
            QVERIFY(
                models.gallery.play().play(win != moves.end() ? *win : moves.at(m_random() % moves.size())));
            return;
        }
        GameModel& game = models.queen.game();
        const SquareSet options = game.rules().options(game.position());
        const bool winsAtOnce = game.rules().movement.allows(game.position().queen(), {0, 0});
        QVERIFY(game.play(Move::ofQueen(
            winsAtOnce ? Square{0, 0} : options.at(big(m_random() % toMachine(options.count()))))));
    }

    void playToTheEnd(Models& models)
    {
        const Timeline& game = models.classroom.boards().front().timeline();
        while (!game.isOver() && !QTest::currentTestFailed()) {
            if (game.players().isYou(game.actor(game.cursor())))
                playABeginnersMove(models);
            QCoreApplication::processEvents();
        }
    }

private slots:
    void everyGameIsPlayedAtEveryLevel_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("queen") << QString();
        for (const gallery::GamePtr& game : gallery::allGames())
            QTest::newRow(qPrintable(game->name())) << game->name();
    }

    void everyGameIsPlayedAtEveryLevel()
    {
        QFETCH(QString, name);
        Models models;
        models.queen.game().computer().setPace(0);
        models.gallery.play().setPace(0);
        if (!name.isEmpty()) {
            models.classroom.boards().show("gallery");
            models.gallery.openGame(gallery::gameNamed(name));
        }
        Timeline& game = models.classroom.boards().front().timeline();
        QCOMPARE(game.players().skill, Skill::Beginner);
        for (int round = 0; round < 40 && !(game.isOver() && game.winner() == 0); ++round) {
            game.playAgain();
            playToTheEnd(models);
        }
        QCOMPARE(game.suggestedSkill(), Skill::Casual);
        for (const Skill skill : {Skill::Casual, Skill::Strong, Skill::Perfect}) {
            game.restart({.skill = skill}, 0);
            playToTheEnd(models);
            QVERIFY(game.winner() != 1 ||
                    game.suggestedSkill() == static_cast<Skill>(static_cast<int>(skill) - 1));
        }
    }

    void aWinOffersTheNextLevelAndALossAnEasierOne()
    {
        GalleryWindow window("nim", "2", firstPlayers);
        window.clickOn({0, 2});
        window.press("Next level: casual");
        QCOMPARE(window.position(), "2");
        window.clickOn({0, 1});
        window.rest();
        window.press("Easier: beginner");
        QCOMPARE(window.play().players().skill, Skill::Beginner);
    }

    void twoTeamsKeepTheirScoreAndTakeTurnsToBegin()
    {
        GalleryWindow window("nim", "2");
        window.key(QKeySequence::New);
        Window::choose(window.widget().findChild<QComboBox*>("players"), 1);
        QTest::keyClicks(window.find<QLineEdit>("Name of player 1"), "<b>Owls\r");
        window.focus();
        window.clickOn({0, 2});
        QVERIFY(window.visibleText().contains("Winner: <b>Owls"));
        window.press("Next game");
        QVERIFY(window.visibleText().contains("Player 2 to move"));
        window.clickOn({0, 2});
        window.restart();
        QCOMPARE(window.play().score(), (std::array{1, 1}));
    }

    void aStartIsChosenByPictureBySizeOrAtRandom()
    {
        GalleryWindow window("domineering");
        const auto start = [&](const std::function<void()>& choose) {
            window.trigger("New game", "Game");
            choose();
            window.press("Play");
            window.finishLayout();
            return window.position();
        };
        QCOMPARE(start([&] { window.find<QListWidget>("Starts")->setCurrentRow(1); }), "...|...|...");
        QCOMPARE(start([&] { window.find<QSpinBox>("Rows")->setValue(2); }), ".....|.....");
        QCOMPARE(start([&] { window.press("At &random"); }).count('|'), 3);
        start([&] { Window::choose(window.widget().findChild<QComboBox*>("side"), 1); });
        QVERIFY(window.play().players().isYou(1));
    }

    void theStartsFollowTheThemeAndShowTheirWholeNames()
    {
        GalleryWindow window("nim");
        window.trigger("Dark");
        window.trigger("New game", "Game");
        const auto* starts = window.find<QListWidget>("Starts");
        QCOMPARE(starts->count(), 5);
        for (int row = 0; row < starts->count(); ++row) {
            const QListWidgetItem* start = starts->item(row);
            QVERIFY(start->icon().pixmap(starts->iconSize()).toImage().pixelColor(0, 0).lightness() < 128);
            QVERIFY(starts->fontMetrics().horizontalAdvance(start->text()) < starts->gridSize().width());
        }
    }

    void theAmountsOfARaceAreTyped()
    {
        GalleryWindow window("subtract:1,2,3,4");
        window.key(QKeySequence::New);
        auto* amounts = window.find<QLineEdit>("You may take");
        QTest::keyClicks(amounts, ",0\r");
        QVERIFY(amounts->isVisible() && window.visibleText().contains("each from 1 to 1000"));
        QTest::keyClicks(amounts, "\b7\r");
        QCOMPARE(window.play().game().name() + ' ' + window.position(), "subtract:1,2,3,4,7 23");
    }

    void theLastMoveCanBeMadeToLose()
    {
        GalleryWindow window("nim", "1", {{false, false}});
        const auto startWithTick = [&] {
            window.trigger("New game", "Game");
            window.find<QAbstractButton>("Misère: the last move loses")->click();
            window.press("Play");
            window.rest();
            return window.play().game().name();
        };
        QCOMPARE(startWithTick(), "misere-nim");
        QVERIFY(window.visibleText().contains("Whoever makes the last move loses."));
        QCOMPARE(window.play().reasons().back().table,
                 (QList<QStringList>{{"The player to move wins with the piles", "1, 1"},
                                     {"The player to move loses with the piles", "2, 2"}}));
        QVERIFY(window.play().play({{0}}));
        QCOMPARE(window.record().winner(), gallery::Side::Right);
        QCOMPARE(startWithTick(), "nim");
    }

    void twoQueensAreTypedWithASemicolon()
    {
        Window window;
        window.key(QKeySequence::New);
        QTest::keyClicks(window.widget().findChild<QLineEdit*>("square"), "3, 4; 5, 0\r");
        QCOMPARE(window.game().position().queens, std::vector<Square>({{3, 4}, {5, 0}}));
    }

    void everyGameHasStartsOfItsUsualSize()
    {
        std::minstd_rand random;
        for (const gallery::GamePtr& game : gallery::allGames()) {
            QList<int> sizes;
            for (const gallery::Measure& measure : measuresOf(*game))
                sizes << measure.usual;
            QSet<QString> different;
            for (int round = 0; round < 20; ++round) {
                const gallery::Board board =
                    round == 0 ? startOfSize(*game, sizes) : randomStart(*game, sizes, random);
                QVERIFY2(!game->winner(board, gallery::Side::Left), qPrintable(textOf(board)));
                different << textOf(board);
            }
            QVERIFY2(different.size() > 8, qPrintable(game->name()));
        }
    }
};

WYTHOFF_TEST(NewGameDialogTest)
#include "NewGameDialogTest.moc"
