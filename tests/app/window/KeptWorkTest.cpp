#include "classroom/lesson/ShippedLessons.h"
#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QListWidget>
#include <QPlainTextEdit>

using namespace wythoff;
using gallery::GalleryWindow;
using gallery::gameNamed;

/// Ordinary paths on which one thing takes the place of another.
class KeptWorkTest : public QObject {
    Q_OBJECT

    static void typePosition(GalleryWindow& window, const QString& text)
    {
        if (!window.gallery().setup().isOpen())
            window.trigger("Edit");
        window.positionBox()->setPlainText(text);
    }

    static void bringBack(Window& window, const QString& title)
    {
        window.trigger("Earlier games");
        const QPointer list = window.find<QListWidget>("Earlier games");
        list->setCurrentItem(list->findItems(title, Qt::MatchStartsWith).at(0));
        QTRY_VERIFY(!list->currentItem()->icon().pixmap(20).toImage().allGray());
        window.press("&Bring it back");
        QTRY_VERIFY(list.isNull());
        window.focus();
    }

private slots:
    void aNetworkOutlivesAnotherGame()
    {
        GalleryWindow window("switching", "A-C C-D D-B A-D", twoPeople);
        QVERIFY(window.play().play({{0}}));
        const QString network = window.position();
        window.restartWith({.language = "en",
                            .game = gallery::SavedPlay{gameNamed("nim"), gameNamed("nim")->read("3,4,5")}});
        bringBack(window, gameNamed("switching")->info().title);
        QCOMPARE(window.position(), network);
        window.widget().open(SOURCE_DIR "/tests/data/version-2-gallery.wythoff");
        window.settle();
        window.gallery().openGame(gameNamed("switching"));
        QCOMPARE(window.position(), network);
    }

    void undoBringsBackAPositionThatWasOnlySetUpAndThenEnds()
    {
        GalleryWindow window("nim", "3,4,5", twoPeople);
        typePosition(window, "7,77");
        window.press("Play from here");
        window.play().start(gameNamed("nim"), gameNamed("nim")->read("3,4,5"));
        window.trigger("Undo");
        QCOMPARE(window.position(), "7,77");
        QVERIFY(!window.play().canUndo());
    }

    void halfAWordCostsNoEdit()
    {
        GalleryWindow window("switching", "A-B");
        typePosition(window, "A-C C-D D-B");
        typePosition(window, "A-C C-D D-B E-");
        window.restart();
        QCOMPARE(window.positionBox()->toPlainText(), "A-C C-D D-B");
        typePosition(window, "A=B");
        window.key(Qt::Key_Escape);
        QCOMPARE(window.position(), "A=B");
        window.classroom().bringBack(
            window.classroom().earlier().all().at(1)); // The first is the game before.
        QCOMPARE(window.positionBox()->toPlainText(), "A-C C-D D-B");
    }

    void aGalleryLessonKeepsItsPlaceItsMovesAndTheGameFromBefore()
    {
        GalleryWindow window("nim", "7,77");
        window.trigger("9. Who lays the last domino?");
        window.player().turnTo(4);
        QVERIFY(window.play().play(gallery::moveOn({0, 1})));
        window.key(Qt::Key_E);
        window.restart();
        window.gallery().openGame(gameNamed("coins"));
        window.press("Back to the step");
        QCOMPARE(window.player().stepIndex(), 4);
        QCOMPARE(window.position(), "##.|...");
        window.trigger("Close the lesson");
        QCOMPARE(window.position(), "7,77");
    }

    void marksInALessonAreKeptUntilTheReset()
    {
        Window window;
        const auto isMarked = [&] {
            window.trigger("4. Working back from the corner");
            window.player().turnTo(3);
            return window.display().state().marks.contains({3, 5});
        };
        QVERIFY(!isMarked());
        window.display().cycleMark({3, 5});
        window.restartWith({.variant = Variant::parse("nim"), .language = "en"});
        QVERIFY(isMarked());
        window.widget().open(SOURCE_DIR "/tests/data/version-3.wythoff-lesson");
        window.settle();
        QVERIFY(isMarked());
        window.trigger("Reset for the next class");
        QVERIFY(!isMarked());
        bringBack(window, "Lesson: Working back");
        QVERIFY(window.display().state().marks.contains({3, 5}));
    }

    void aTypedFormulaIsOfferedAgain()
    {
        Window window;
        window.game().setVariant(Variant::parse("formula:queen and i < 7"));
        window.pickRule("nim");
        window.restart();
        window.pickRule("formula");
        QCOMPARE(window.game().variant().name(), "formula:queen and i < 7");
    }

    void quittingAsksAboutAGameThatCannotBeKept()
    {
        GalleryWindow window("switching", "A-B");
        window.blockTheState();
        typePosition(window, "A-C C-B");
        window.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!window.widget().close());
        window.expectQuestion(QMessageBox::Save);
        window.expectFileDialog(window.path("network"));
        QVERIFY(window.widget().close());
        QVERIFY(readDocumentFile(window.path("network.wythoff")).contains("A-C C-B"));
    }

    void theComputerWaitsOnAPageThatIsOutOfSight()
    {
        Window window;
        window.game().computer().setPace(0);
        window.game().play(Move::ofQueen({10, 6}));
        window.trigger("More games");
        QTest::qWait(200);
        QCOMPARE(window.game().length(), 1);
        window.press("Wythoff’s game");
        QTRY_COMPARE(window.game().length(), 2);
    }

    void theOldestGamesGiveWayButNoUnsavedLesson()
    {
        Window window;
        window.openLesson({"Old", {}});
        window.retitleLesson("Mine");
        window.player().close();
        for (int pile = 0; pile < 150; ++pile)
            window.gallery().play().start(gameNamed("nim"),
                                          gameNamed("nim")->read(QString::number(1000 + pile)));
        window.restart();
        const QList<EarlierGame>& earlier = window.classroom().earlier().all();
        QCOMPARE(earlier.size(), 101);
        QCOMPARE(earlier.first().work.value("play")["start"], "1148");
        QVERIFY(earlier.last().isUnsavedLesson());
    }
};

WYTHOFF_TEST(KeptWorkTest)
#include "KeptWorkTest.moc"
