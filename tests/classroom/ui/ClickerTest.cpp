#include "classroom/lesson/ShippedLessons.h"
#include "support/Models.h"
#include "support/Pupil.h"
#include "support/Suite.h"

#include <QMenuBar>

using namespace wythoff;

class ClickerTest : public QObject {
    Q_OBJECT

    /// The queen's lessons count from 1.
    static void open(Window& window, int lesson, int step)
    {
        window.openLesson(shippedLessons().at(lesson + 1));
        window.player().turnTo(step - 1);
        window.settle();
        window.finishLayout();
    }

    static bool showsGoldenRatio(Window& window)
    {
        QString text = window.visibleText() + window.description();
        if (auto* chart = window.widget().findChild<ChartView*>(); chart->isVisible()) {
            text += chart->plot().yTitle;
            for (const LabelledLine& line : chart->plot().lines)
                text += line.label;
        }
        return text.contains("φ") || text.contains("golden") ||
               window.workspace().snapshots().current().hasBeams;
    }

private slots:
    void runsTheWholeCourseWithoutLeavingPresent()
    {
        const std::vector<Lesson> course = shippedLessons();
        QCOMPARE(course.size(), 10U);
        Window window({.present = true});
        const LessonPlayer& lesson = window.player();
        const LessonPlayer& player = window.player();
        window.openLesson(course.front());
        QString firstGolden;
        for (const Lesson& expected : course) {
            for (int index = 0; index < std::ssize(expected.steps); ++index) {
                const LessonStep& step = expected.steps[index];
                window.settle();
                window.finishLayout();
                QCOMPARE(lesson.lesson().title, expected.title);
                QCOMPARE(lesson.stepIndex(), index);
                QVERIFY2(window.visibleText().contains(step.caption), qPrintable(step.caption));
                QVERIFY2(window.classroom().boards().shows(step), qPrintable(step.caption));
                QVERIFY2(step.page != firstPage || window.display().state() == sceneOf(step).display,
                         qPrintable(step.caption));
                QVERIFY(!window.board().isVisible() ||
                        window.board().shown().shows(sceneOf(step).view->high));
                QVERIFY(!window.board().pointer().cursor);
                QVERIFY(step.answer.isEmpty() || !window.visibleText().contains(step.answer));
                QVERIFY(step.notes.isEmpty() || !window.visibleText().contains(step.notes));
                if (step.task != Task::None)
                    Pupil(window).doTask();
                bool sawAnswer = step.answer.isEmpty();
                for (int press = 0; press < 10 && lesson.stepIndex() == index && !player.isAtSummary();
                     ++press) {
                    sawAnswer = sawAnswer || window.visibleText().contains(step.answer);
                    if (firstGolden.isEmpty() && showsGoldenRatio(window))
                        firstGolden = expected.title + ' ' + QString::number(index + 1);
                    window.key(Qt::Key_PageDown);
                }
                QVERIFY2(sawAnswer, qPrintable(step.caption));
                QVERIFY2(window.widget().isFullScreen() && !window.widget().menuBar()->isVisible(),
                         qPrintable(step.caption));
            }
            QVERIFY(window.visibleText().contains(expected.summary.section('\n', 0, 0)));
            QVERIFY(!firstGolden.isEmpty() || !showsGoldenRatio(window));
            window.key(Qt::Key_PageDown);
        }
        QCOMPARE(firstGolden, "Guess the slope 6");
    }

    void stepsThroughTheSieveAndBack()
    {
        Window window({.present = true});
        open(window, 2, 5);
        const auto newest = [&] { return window.workspace().snapshots().current().sieved.back().upper(); };
        // OEIS A000201 and A001950.
        for (const Square& pair : {Square{1, 2}, Square{3, 5}, Square{4, 7}, Square{6, 10}}) {
            window.key(Qt::Key_PageDown);
            QCOMPARE(newest(), pair);
        }
        window.key(Qt::Key_PageUp);
        QCOMPARE(newest(), Square(Square{4, 7}));
        QCOMPARE(window.player().stepIndex(), 4);
    }

    void eachStepKeepsItsWorkUntilTheReset()
    {
        Window window({.present = true});
        open(window, 2, 4);
        const auto isMarked = [&] { return window.display().state().marks.contains({3, 5}); };
        window.click({3, 5});
        window.key({Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(!isMarked());
        window.restart();
        window.key(Qt::Key_PageUp);
        QVERIFY(isMarked());

        for (int press = 0; press < 6; ++press)
            window.key(Qt::Key_PageUp);
        QCOMPARE(window.player().lesson().title, "The rules and the piles");
        for (int press = 0; press < 12 && !isMarked(); ++press)
            window.key(Qt::Key_PageDown);
        QVERIFY(isMarked());

        window.key(QKeySequence("Ctrl+Shift+R"));
        for (int press = 0; press < 4; ++press)
            window.key(Qt::Key_PageDown);
        QCOMPARE(window.player().stepIndex(), 3);
        QVERIFY(!isMarked());
    }

    void theEyeShowsOnlyThisStepsAnswer()
    {
        Window window({.present = true});
        open(window, 2, 4);
        QVERIFY(window.workspace().snapshots().current().answer.coldSquares.empty());
        window.key(Qt::Key_A);
        QCOMPARE(window.workspace().snapshots().current().answer.coldSquares.size(), 7U);
        QVERIFY(!showsGoldenRatio(window));
    }

    void rightButIncompleteMarksAreNotCalledWrong()
    {
        Window window;
        open(window, 2, 4);
        window.click({3, 5});
        window.press("Check");
        QVERIFY2(window.visibleText().contains("Right so far, with 3 cold squares still to find."),
                 qPrintable(window.visibleText()));
        QVERIFY(!window.visibleText().contains("✗"));
        window.click({3, 4});
        window.press("Check");
        QVERIFY(window.visibleText().contains("✗"));
    }

    void theAnswerIsForTheSquareOnTheBoard()
    {
        Window window;
        open(window, 1, 7);
        Pupil(window).move({5, 4}, {5, 3});
        const naive::Point queen = pointOf(window.game().position().queen());
        const naive::Point win = naive::Game("wythoff").winningMoves(queen.first, queen.second).at(0);
        window.key(Qt::Key_A);
        QVERIFY(window.visibleText().contains("Move to " + fullText(Square{win.first, win.second})));
        QVERIFY(!window.workspace().snapshots().current().pointers.empty());
    }

    void aLessonChosenAgainHidesItsAnswersAndSaysThatWorkIsKept()
    {
        Window window;
        open(window, 2, 4);
        window.click({3, 5});
        window.key({Qt::Key_PageDown, Qt::Key_PageDown});
        window.trigger("4. Working back from the corner");
        QVERIFY(window.visibleText().contains("Reset for the next class"));
        for (int press = 0; press < 4; ++press)
            window.key(Qt::Key_PageDown);
        QVERIFY(window.display().state().marks.contains({3, 5}));
        QVERIFY(!window.task().isAnswerShown());
    }

    void aLessonThatWasOnlyPagedThroughClaimsNoWork()
    {
        Window window;
        for (const char* lesson : {"4. Working back from the corner", "10. Who wins, and by how much?"}) {
            window.trigger(lesson);
            while (!window.player().isAtSummary())
                window.key(Qt::Key_PageDown);
            window.trigger(lesson);
            QVERIFY2(!window.visibleText().contains("Reset for the next class"), lesson);
        }
    }

    void whatAStepRevealsIsNotRevealedOfAnotherRule()
    {
        Window window;
        open(window, 3, 1);
        QVERIFY(window.workspace().snapshots().current().hasColdSquares);
        window.pickRule("maharaja");
        QVERIFY(!window.workspace().snapshots().current().hasColdSquares);
    }

    void aStepWithoutAPanelShowsNoneOutsidePresentEither()
    {
        Window window;
        open(window, 3, 1);
        QVERIFY(!window.widget().findChild<ChartView*>()->isVisible());
        window.key(Qt::Key_C);
        QVERIFY(window.widget().findChild<ChartView*>()->isVisible());
    }

    void longChoicesCanBeReadWhole()
    {
        Window window({.present = true});
        const QStringList choices{"Yes, since every move leads to a hot one", "No",
                                  "Nobody can tell without playing it out", "Both"};
        window.openLesson({"Long", {{"Cold?", toJson(Scene()), Task::Choose, {}, {}, {}, choices, 0}}});
        window.finishLayout();
        for (const QString& choice : choices) {
            const auto* button = window.find<QAbstractButton>(choice);
            QVERIFY(button->width() >= button->sizeHint().width());
        }
    }

    void closingALessonBringsBackTheGameFromBefore()
    {
        Window window;
        window.game().start(Variant::parse("maharaja"), {{20, 21}}, {{true, false}, Skill::Casual}, 1);
        window.display().select(Square{3, 5});
        const SavedGame game = window.game().game();
        const DisplayState state = window.display().state();
        open(window, 1, 1);
        open(window, 3, 3);
        window.trigger("Close the lesson");
        QVERIFY(window.game().game() == game);
        QVERIFY(window.display().state() == state);
    }

    void aVersion1LessonRunsToItsEnd()
    {
        Window window({.file = SOURCE_DIR "/tests/data/version-1.wythoff-lesson", .present = true});
        window.settle();
        QVERIFY(window.visibleText().contains("<b>Plain</b> text"));
        for (int press = 0; press < 8 && window.player().stepIndex() == 0; ++press)
            window.key(Qt::Key_PageDown);
        QVERIFY(window.visibleText().contains("Defaults"));
        window.key(Qt::Key_PageDown);
        QVERIFY(window.player().isAtSummary());
        QVERIFY(!window.classroom().canStep(1));
    }

    void theNotesShowInAWindowOfTheirOwn()
    {
        Window window;
        open(window, 2, 7);
        QVERIFY(!window.visibleText().contains("18, because"));
        window.trigger("Teacher’s notes");
        QVERIFY(window.find<QLabel>("Next: the class sees the answer.")->window() != &window.widget());
        QVERIFY(window.visibleText().contains("18, because"));
        window.preferences().setPresenting(true); // The one screen is the class's.
        QVERIFY(!window.visibleText().contains("18, because"));
    }
};

WYTHOFF_TEST(ClickerTest)
#include "ClickerTest.moc"
