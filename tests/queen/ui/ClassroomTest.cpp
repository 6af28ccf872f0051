#include "queen/ui/panels/ChartView.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QMenuBar>

using namespace wythoff;

class ClassroomTest : public QObject {
    Q_OBJECT

    static void solveMarks(Window& window, naive::Game& naive, const Region& view)
    {
        for (int x = 0; x <= view.high.x; ++x) {
            for (int y = 0; y <= view.high.y; ++y) {
                if (naive.isCold(x, y) && !window.stage().staging().marks.contains({x, y}))
                    window.click({x, y});
            }
        }
    }

    static void makeWinningMove(Window& window, naive::Game& naive)
    {
        std::vector<naive::Point> queens;
        for (const Square& queen : window.game().position().queens)
            queens.push_back(pointOf(queen));
        for (std::size_t queen = 0; queen < queens.size(); ++queen) {
            std::vector<naive::Point> next = queens;
            for (const naive::Point& to : naive.options(queens[queen].first, queens[queen].second)) {
                next[queen] = to;
                if (!naive.sumWins(next)) {
                    Window::drag(window.board().viewport(),
                                 window.at({queens[queen].first, queens[queen].second}),
                                 window.at({to.first, to.second}));
                    window.settle();
                    return;
                }
            }
        }
        QFAIL("The task has no solution.");
    }

    static void solveTask(Window& window, const LessonStep& step)
    {
        naive::Game naive(step.scene.variant.name());
        if (step.task == Task::MarkCold || step.task == Task::GuessSlope) {
            window.press("Check");
            QVERIFY(!window.workspace().lesson().isTaskSolved());
        }
        if (step.task == Task::MarkCold) {
            solveMarks(window, naive, step.scene.view.value());
            window.press("Check");
        } else if (step.task == Task::GuessSlope) {
            auto* chart = window.find<ChartView>("Chart");
            Window::drag(chart->viewport(), chart->shown().centreOf({30, 30}).toPoint(),
                         chart->shown().centreOf({21, 34}).toPoint());
            window.press("Check");
        } else {
            do
                makeWinningMove(window, naive);
            while (step.task == Task::WinGame && !window.game().isOver() && !QTest::currentTestFailed());
        }
        QVERIFY2(window.workspace().lesson().isTaskSolved(), qPrintable(step.caption));
    }

private slots:
    void replaysEveryLessonWithAClicker()
    {
        const std::vector<Lesson> lessons = shippedLessons();
        QCOMPARE(lessons.size(), 6U);
        Window window({.present = true});
        for (const Lesson& lesson : lessons) {
            window.workspace().lesson().open(lesson);
            for (const LessonStep& step : lesson.steps) {
                window.settle();
                QVERIFY(window.visibleText().contains(step.caption));
                QVERIFY(window.game().variant() == step.scene.variant);
                QVERIFY(window.stage().staging() == step.scene.staging);
                QVERIFY(window.board().shown().shows(step.scene.view->low));
                QVERIFY(window.board().shown().shows(step.scene.view->high));
                if (step.task != Task::None)
                    solveTask(window, step);
                window.key(Qt::Key_PageDown);
            }
        }
        QVERIFY(!window.widget().menuBar()->isVisible());
        QVERIFY(window.widget().isFullScreen());
        window.key(Qt::Key_Escape);
        QVERIFY(window.widget().menuBar()->isVisible());
        QVERIFY(!window.widget().isFullScreen());
    }

    void theSieveGrowsTableAndChart()
    {
        Window window({.hideAnswers = true});
        window.key({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown});
        window.key(Qt::Key_PageUp);
        QVERIFY(window.visibleText().contains("(3, 5) and (5, 3)"));
        QCOMPARE(window.game().coldPositions().rowCount(), 3);
        QCOMPARE(window.find<ChartView>("Chart")->plot().clouds.at(0).points.size(), 6);
        Window::drag(window.board().viewport(), window.at({5, 5}), window.at({1, 1}), Qt::RightButton);
        QVERIFY(window.stage().staging().drawings == std::vector<Drawing>({{{5, 5}, {1, 1}}}));
        window.key(QKeySequence("Ctrl+Shift+R"));
        QVERIFY(window.stage().staging() == (Staging{.hideAnswers = true, .layers = plainLayers}));
    }

    void practiceShowsNothingOfTheOpenGame()
    {
        Window window;
        window.workspace().lesson().open({"Lesson", {{"Its caption", {}}}});
        window.game().start({}, {{113, 109}}, twoPeople);
        window.game().play(Move::ofQueen({113, 108}));
        window.trigger("Practise");
        const Square queen = window.workspace().practice().position().queen();
        QCOMPARE(window.workspace().moveList().rowCount(), 1);
        QCOMPARE(rowText(window.workspace().moveList(), 0), "|Start|" + fullText(queen) + '|');
        window.key(QKeySequence("Alt+3"));
        QTRY_VERIFY(window.game().moveGraph().rowCount() > 0);
        QVERIFY(window.game().rules().movement.allows(
            queen, MoveGraphModel::move(window.game().moveGraph().index(0, 0)).to));
        QVERIFY(!window.visibleText().contains("113"));
        QVERIFY(!window.visibleText().contains("Its caption"));
        QVERIFY(!window.visibleText().contains("Two players"));

        window.press("End practice");
        QCOMPARE(window.workspace().moveList().rowCount(), 2);
        QVERIFY(window.visibleText().contains("The moves from (113, 108)"));
        QVERIFY(window.visibleText().contains("Two players"));
    }
};

WYTHOFF_TEST(ClassroomTest)
#include "ClassroomTest.moc"
