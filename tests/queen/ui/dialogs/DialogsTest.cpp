#include "common/files/AtomicFile.h"
#include "queen/ui/dialogs/GdwnMapDialog.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTableView>

using namespace wythoff;

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGameStartsWhereItIsTold()
    {
        Window window;
        window.key(QKeySequence::New);
        auto* dialog = window.widget().findChild<QDialog*>("NewGameDialog");
        auto* square = dialog->findChild<QLineEdit*>("square");
        square->clear();
        QTest::keyClicks(square, "3,-4\r");
        QVERIFY(dialog->isVisible());
        QVERIFY(window.visibleText().contains("is negative"));
        square->clear();
        QTest::keyClicks(square, "(3, 4) (2, 2)\r");
        window.focus();
        window.key(QKeySequence("Alt+5"));
        window.settle();
        QVERIFY(window.visibleText().contains("(3, 4) to (0, 1); (2, 2) to (0, 2), (1, 1) or (2, 0)"));
        window.key(QKeySequence("Alt+4"));
        QVERIFY(window.visibleText().contains("for a lone queen"));
        window.click({2, 2});
        window.click({1, 1});
        QVERIFY(window.description().startsWith("Queen on (3, 4), (1, 1)"));
    }

    void onePlayerPlacesTheQueen()
    {
        Window window;
        window.key(QKeySequence::New);
        auto* dialog = window.widget().findChild<QDialog*>("NewGameDialog");
        dialog->findChild<QComboBox*>("start")->setCurrentIndex(3);
        dialog->findChild<QComboBox*>("begins")->setCurrentIndex(1);
        dialog->accept();
        window.focus();
        QCOMPARE(window.headline(), "Place the queen");
        window.click({5, 10});
        window.settle();
        QVERIFY(window.description().startsWith("Queen on (5, 3)"));
    }

    void goesToAnyColdPair()
    {
        Window window;
        window.key(QKeySequence("Ctrl+Shift+G"));
        QTest::keyClicks(window.widget().findChild<QLineEdit*>("where"), "10^30\r");
        QVERIFY(window.board().shown().shows(
            {BigInt("1618033988749894848204586834365"), BigInt("2618033988749894848204586834365")}));
    }

    void aTeacherMakesALessonAndIsAskedBeforeLosingIt()
    {
        Window window;
        LessonPlayer& lesson = window.player();
        window.key(QKeySequence("Ctrl+L"));
        QTest::keyClicks(window.widget().findChild<QPlainTextEdit*>("caption"), "<i>One</i>");
        window.game().setVariant(Variant::parse("nim"));
        window.press("Add this view as a step");
        window.press("Move up");
        QCOMPARE(sceneOf(lesson.lesson().steps.at(0)).variant.name(), "nim");
        lesson.turnTo(1);
        QCOMPARE(window.find<QLabel>("<i>One</i>")->textFormat(), Qt::PlainText);

        window.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!window.widget().close());
        const QString path = window.path("mine.wythoff-lesson");
        window.expectQuestion(QMessageBox::Save);
        window.expectFileDialog(path);
        QVERIFY(window.widget().close());
        QVERIFY(lessonIn(readDocumentFile(path)) == lesson.lesson());
    }

    void theEditorIsDockedAndATaskHidesTheAnswers()
    {
        Window window;
        window.widget().resize(1366, 768);
        window.key(QKeySequence("Ctrl+L"));
        window.finishLayout();
        auto* editor = window.widget().findChild<QWidget*>("LessonEditor");
        QCOMPARE(window.widget().size(), QSize(1366, 768));
        QCOMPARE(editor->window(), &window.widget());
        QVERIFY(editor->mapToGlobal(editor->rect().topRight()).x() <
                window.board().mapToGlobal(QPoint()).x());

        const LessonPlayer& lesson = window.player();
        auto* task = editor->findChild<QComboBox*>("task");
        for (int index = 1; index < task->count(); ++index) // As the arrow keys do.
            Window::choose(task, index);
        QCOMPARE(task->currentText(), "Choose an answer");
        QVERIFY(sceneOf(*lesson.step()).display.mode == Mode::Play &&
                !sceneOf(*lesson.step()).display.guessedSlope);
        QVERIFY(sceneOf(*lesson.step()).display.hideAnswers);
        QVERIFY(!window.display().draws(Layer::ColdSquares));
        editor->findChild<QPlainTextEdit*>("choices")->setPlainText("Up & down\nLeft\n");
        Window::choose(editor->findChild<QComboBox*>("rightChoice"), 1);
        window.press("Up && down");
        QVERIFY(!window.task().isSolved());
        window.press("Left");
        QVERIFY(window.task().isSolved());

        Window::choose(task, task->findText("Type a number"));
        auto* number = editor->findChild<QLineEdit*>("number");
        number->setFocus();
        number->selectAll();
        QTest::keyClicks(number, "-2.5");
        QTest::keyClicks(window.find<QLineEdit>("Your number"), "-2,5\r");
        QVERIFY(window.task().isSolved());

        QTest::keyClicks(number, "/2");
        window.press("Hide the answers in this step");
        QCOMPARE(number->text(), "-2.5/2");
        QVERIFY(window.visibleText().contains("Write a fraction as a decimal"));

        const Lesson before = lesson.lesson();
        window.press("Remove");
        QCOMPARE(lesson.stepCount(), 0);
        window.press("Put the removed step back");
        QVERIFY(lesson.lesson() == before);
    }

    void theGdwnMapComputesPausesAndOpensAGame()
    {
        Window window;
        window.trigger("Map of GDWN pairs");
        auto* table = window.find<QTableView>("Map of GDWN pairs");
        const QAbstractItemModelTester tester(table->model());
        // Larsson proves that (1, 2) splits, and that (3, 4) leaves Wythoff's cold squares.
        QTRY_COMPARE_WITH_TIMEOUT(table->model()->index(2, 2).data().toString(), "same", 300'000);
        QCOMPARE(table->model()->index(0, 0).data().toString(), "splits");
        QVERIFY(window.visibleText().contains("(marked ≠): 0."));
        window.press("Pause");
        QVERIFY(window.workspace().activity().isIdle());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 1)).center());
        QCOMPARE(window.game().variant().name(), "gdwn:2,3");
        QVERIFY(!table->isVisible());
    }

    void theEditorStatesItsLimits()
    {
        Window window;
        LessonPlayer& lesson = window.player();
        window.openLesson({"Full", std::vector<LessonStep>(mostLessonSteps, queensStep("Step"))});
        window.key(QKeySequence("Ctrl+L"));
        QCOMPARE(lesson.stepCount(), 10'000);
        QVERIFY(window.visibleText().contains("at most 10000 steps"));
        window.widget().findChild<QPlainTextEdit*>("caption")->setPlainText(QString(10'001, 'a'));
        QCOMPARE(lesson.step()->caption, "Step");
        QVERIFY(window.visibleText().contains("at most 10000 characters"));
    }

    void aListKeepsItsNames()
    {
        Window window;
        writeAtomically(window.path("names.csv"), "name,x,y\n<b>Pupil A,13,9\n=1+1,10,6\nPupil C,,\n");
        window.widget().open(window.path("names.csv"));
        window.settle();
        const QAbstractItemModel& model = *window.find<QTableView>("Answers")->model();
        QCOMPARE(rowText(model, 0), "2|(13, 9)|hot|(10, 6) or (13, 8)|<b>Pupil A");
        window.press("Copy");
        QCOMPARE(QApplication::clipboard()->text(),
                 "line\tname\tx\ty\tverdict\tmoves\n2\t<b>Pupil A\t13\t9\thot\t10 6; 13 "
                 "8\n3\t'=1+1\t10\t6\tcold\t\n4\tPupil C\t\t\terror\t\n");
    }
};

WYTHOFF_TEST(DialogsTest)
#include "DialogsTest.moc"
