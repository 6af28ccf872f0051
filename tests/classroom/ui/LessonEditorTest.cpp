#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QMenuBar>
#include <QPlainTextEdit>

using namespace wythoff;
using gallery::GalleryWindow;

class LessonEditorTest : public QObject {
    Q_OBJECT

    static void addStep(Window& window, const QString& caption, const QString& task)
    {
        window.focus();
        window.key(QKeySequence("Ctrl+L"));
        const auto* editor = window.widget().findChild<QWidget*>("LessonEditor");
        QTest::keyClicks(editor->findChild<QPlainTextEdit*>("caption"), caption);
        QTest::keyClicks(editor->findChild<QPlainTextEdit*>("notes"), "Notes on " + caption);
        auto* tasks = editor->findChild<QComboBox*>("task");
        Window::choose(tasks, tasks->findText(task));
    }

private slots:
    /// The answers: 3 ⊕ 4 ⊕ 5 is 2; (2, 1) and (5, 3) are cold; on 1 × 4 only the middle domino wins.
    void aLessonOfThreeGamesIsMadeSavedAndRunByPageDown()
    {
        GalleryWindow window("nim", "3,4,5");
        addStep(window, "Piles", "Make a winning move");
        window.trigger("Wythoff’s game", "Game");
        window.game().start({}, {{5, 4}}, {});
        addStep(window, "The queen", "Make a winning move");
        window.trigger("More games");
        window.press("Cram");
        window.play().start(gallery::makeCram(), gallery::makeCram()->read("1x4"));
        addStep(window, "Dominoes", "Win the game");
        window.expectFileDialog(window.path("three"));
        window.press("Save");
        window.trigger("Close the lesson");

        window.restartWith({.file = window.path("three.wythoff-lesson"), .present = true, .language = "en"});
        const QList<std::array<QString, 3>> steps{
            {"Piles", "Nim", "A winning move: 2 from pile 1."},
            {"The queen", "Wythoff’s game", "Move to (2, 1) or (5, 3)."},
            {"Dominoes", "Cram", "A winning move: b1–c1."}};
        for (const auto& [caption, game, answer] : steps) {
            window.settle();
            window.finishLayout();
            QCOMPARE(window.classroom().boards().front().title(), game);
            QCOMPARE(window.task().step().notes, "Notes on " + caption);
            QVERIFY(window.page().isVisible() && window.classroom().answers().areHidden());
            const QString asked = window.visibleText();
            QVERIFY(asked.contains(caption) && !asked.contains(answer) && !asked.contains("Notes on"));
            window.key(Qt::Key_PageDown);
            QVERIFY2(window.visibleText().contains(answer), qPrintable(window.visibleText()));
            window.key(Qt::Key_PageDown);
            QVERIFY(window.widget().isFullScreen() && !window.widget().menuBar()->isVisible());
        }
        QVERIFY(window.visibleText().contains("That is the end of the lesson."));
    }

    void aTaskInTheGalleryIsJudgedAndTriedAgain()
    {
        GalleryWindow window("nim", "3,4,5", twoPeople);
        addStep(window, "Piles", "Make a winning move");
        QVERIFY(window.play().play({{1, 2}}));
        QTRY_VERIFY(window.visibleText().contains("✗"));
        window.press("Try again");
        QVERIFY(window.play().play({{0, 2}}));
        QTRY_VERIFY(window.task().isSolved());
    }

    void theWinningMoveIsThePupilsEvenIfTheComputerWouldBegin()
    {
        GalleryWindow window("nim", "3,4,5");
        window.play().setPace(60'000);
        window.play().restart({}, 1);
        addStep(window, "Piles", "Make a winning move");
        QVERIFY(window.play().play({{0, 2}}));
        QTRY_VERIFY(window.task().isSolved());
    }

    void aNewLessonTakesTheKeyboardAndAnotherClosesTheEditor()
    {
        Window window;
        window.trigger("New lesson");
        QCOMPARE(QApplication::focusWidget()->objectName(), "title");
        window.trigger("More games");
        window.key(QKeySequence("Ctrl+L"));
        QCOMPARE(window.player().stepCount(), 0);
        window.trigger("9. Who lays the last domino?");
        QVERIFY(!window.player().isEditing());
    }

    void aBoardThatDiffersIsNamedAndNeitherIsLost()
    {
        Window window;
        addStep(window, "Win", "Make a winning move");
        QVERIFY(!window.visibleText().contains("differs"));
        window.game().start({}, {{9, 8}}, {});
        window.expectFileDialog(window.path("mine"));
        window.press("Save");
        QVERIFY(window.visibleText().contains("The board differs from this step"));
        QCOMPARE(sceneOf(*window.player().step()).queens.at(0), Square(Square{13, 9}));

        window.trigger("Answer");
        QVERIFY(window.visibleText().contains("Move to (10, 6) or (13, 8)."));
        QCOMPARE(window.game().position().queen(), Square(Square{13, 9}));
        window.classroom().bringBack(window.classroom().earlier().all().at(0));
        QCOMPARE(window.game().position().queen(), Square(Square{9, 8}));
        QVERIFY(!window.visibleText().contains("Move to"));
    }
};

WYTHOFF_TEST(LessonEditorTest)
#include "LessonEditorTest.moc"
