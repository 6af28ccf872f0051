#include "queen/ui/panels/ChartView.h"
#include "support/Window.h"

#include <QAbstractItemView>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace wythoff;

class ClassroomTest : public QObject {
    Q_OBJECT

    /// All that a widget could show or say, whether it is on top or not.
    static QString everyText(Window& window)
    {
        QStringList texts;
        for (const QWidget* widget : window.widget().findChildren<QWidget*>()) {
            texts << widget->accessibleDescription();
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                texts << label->text();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view != nullptr && row < std::min(view->model()->rowCount(), 40) &&
                              !view->accessibleName().isEmpty();
                 ++row) {
                for (int column = 0; column < view->model()->columnCount(); ++column)
                    texts << view->model()->index(row, column).data().toString();
            }
        }
        return texts.join('\n').replace(QChar::Nbsp, ' ');
    }

    static void visitEveryPanel(Window& window, const std::function<void()>& visit)
    {
        for (int panel = 1; panel <= 6; ++panel) {
            for (int chart = 0; chart < (panel == 1 ? 5 : 1); ++chart) {
                window.stage().edit([&](Staging& staging) {
                    staging.panel = static_cast<Panel>(panel);
                    staging.chart = static_cast<ChartKind>(chart);
                });
                window.settle();
                visit();
            }
        }
    }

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

    static void answerNextQuestion(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(50, [button] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(button)->click();
        });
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
                QVERIFY(window.game().variant() == step.scene.variant &&
                        window.stage().staging() == step.scene.staging);
                QVERIFY(window.board().shown().shows(step.scene.view->low) &&
                        window.board().shown().shows(step.scene.view->high));
                if (step.task != Task::None)
                    solveTask(window, step);
                window.key(Qt::Key_PageDown);
            }
        }
        QVERIFY(!window.widget().menuBar()->isVisible() && window.widget().isFullScreen());
        window.key(Qt::Key_Escape);
        QVERIFY(window.widget().menuBar()->isVisible() && !window.widget().isFullScreen());
    }

    void hiddenAnswersLeakNowhere()
    {
        const QRegularExpression answer(
            R"(φ|1\.6|\(\d+, \d+\) is (cold|hot)|(Cold|Hot) square|^(cold|hot)$|or \(13, 8\)|Pair \d|XOR|G\(|period|Missed|best play|gap)",
            QRegularExpression::MultilineOption);
        Window window;
        window.game().start({}, {{13, 9}}, {{false, false}});
        for (const Square& to : {Square{12, 9}, Square{0, 9}, Square{0, 0}})
            window.click(to);
        window.game().goTo(0);
        window.stage().setLayer(Layer::Grundy, true);
        window.stage().edit([](Staging& staging) {
            staging.selection = Square{10, 6};
            staging.litValue = 0;
            staging.compared = Variant::parse("gdwn:3,4");
        });
        window.key({Qt::Key_Left, Qt::Key_T});
        int leaks = 0;
        visitEveryPanel(window, [&] { leaks += everyText(window).contains(answer) ? 1 : 0; });
        QCOMPARE(leaks, 10);

        window.key({Qt::Key_H, Qt::Key_T, Qt::Key_Right});
        auto* chart = window.widget().findChild<ChartView*>();
        visitEveryPanel(window, [&] {
            const QRegularExpressionMatch leak = answer.match(everyText(window));
            QVERIFY2(!leak.hasMatch(), qPrintable(leak.captured()));
            QVERIFY(!window.board().describe({10, 6}).contains("cold"));
            const Plot& plot = chart->plot();
            QVERIFY(plot.lines.empty() && plot.bars.isEmpty());
            QVERIFY(std::all_of(plot.clouds.begin(), plot.clouds.end(),
                                [](const Cloud& cloud) { return cloud.points.isEmpty(); }));
        });
        QCOMPARE(window.game().coldPositions().rowCount(), 0);
        QVERIFY(MoveGraphModel::move(window.game().moveGraph().index(0, 0)).to == Square(Square{12, 9}));
    }

    /// These two rules have the same moves but other cold squares, so any difference would be a leak.
    void aHiddenBoardLooksTheSameWhateverIsCold()
    {
        Window window({.hideAnswers = true});
        const auto picture = [&](const Variant& variant) {
            window.game().start(variant, {{4, 4}}, {});
            return window.board().viewport()->grab().toImage();
        };
        QCOMPARE(picture(Variant::parse("wythoff", true)), picture({}));
        window.key(Qt::Key_R);
        QVERIFY(picture(Variant::parse("wythoff", true)) != picture({}));
        QVERIFY(!everyText(window).contains("φ"));
    }

    void hidingWithdrawsWhatWasJustShown()
    {
        Window window;
        window.key(Qt::Key_T);
        QVERIFY(window.visibleText().contains("Hint: move to"));
        window.key(Qt::Key_H);
        QVERIFY(!everyText(window).contains("Hint") && window.workspace().snapshot().pointers.empty());

        window.key({Qt::Key_H, Qt::Key_N, Qt::Key_N});
        window.click({5, 5});
        window.key(Qt::Key_K);
        QVERIFY(!window.workspace().snapshot().pointers.empty() &&
                !window.workspace().snapshot().sieved.empty());
        window.key(Qt::Key_H);
        QVERIFY(window.workspace().snapshot().pointers.empty() &&
                window.workspace().snapshot().sieved.empty());
        window.key(Qt::Key_N);
        window.key(QKeySequence("Ctrl+1"));
        QVERIFY(window.workspace().snapshot().sieved.empty());
    }

    void hidingIsRememberedAndTheFirstStartShowsTheBeams()
    {
        Window window;
        QVERIFY(window.stage().draws(Layer::Beams));
        window.click({10, 6});
        window.settle();
        window.key(Qt::Key_H);
        window.restart();
        QVERIFY(!window.stage().tells(Layer::Beams));
        QCOMPARE(window.game().history().length(), 2);
        window.key(Qt::Key_H);
        QVERIFY(window.stage().draws(Layer::Beams));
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

    void aTeacherMakesALessonAndIsAskedBeforeLosingIt()
    {
        Window window;
        LessonModel& lesson = window.workspace().lesson();
        window.key(QKeySequence("Ctrl+L"));
        QTest::keyClicks(window.widget().findChild<QPlainTextEdit*>(), "<i>One</i>");
        window.game().setVariant(Variant::parse("nim"));
        window.press("Add this view as a step");
        window.press("Move up");
        QCOMPARE(lesson.lesson().steps.at(0).scene.variant.name(), "nim");
        lesson.goTo(1);
        QCOMPARE(window.find<QLabel>("<i>One</i>")->textFormat(), Qt::PlainText);

        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!window.widget().close());
        const QString path = window.path("mine.wythoff-lesson");
        lesson.resume(Lesson(lesson.lesson()), path, 0, true);
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(window.widget().close());
        Progress progress;
        QVERIFY(loadDocument(path, progress) == Document(lesson.lesson()));
    }

    void aBadFileLeavesTheGameAlone()
    {
        Window window;
        window.click({10, 6});
        window.settle();
        const SavedGame before = window.game().game();
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-1.wythoff", window.path("cut.wythoff")));
        QVERIFY(QFile::resize(window.path("cut.wythoff"), 120));
        window.widget().open(window.path("cut.wythoff"));
        QTRY_VERIFY(window.visibleText().contains("damaged"));
        QVERIFY(window.game().game() == before);
        window.widget().open(SOURCE_DIR "/tests/data/class-list.csv");
        QTRY_VERIFY(window.visibleText().contains("Answered: 4. Refused: 0."));
        window.widget().open(SOURCE_DIR "/tests/data/version-1.wythoff");
        QTRY_COMPARE(window.game().variant().name(), "blocking:3");
    }

    void version1SettingsOpenWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(
            QFile::copy(SOURCE_DIR "/tests/data/version-1-settings.ini", folder.filePath("settings.ini")));
        Preferences preferences(folder.filePath("settings.ini"));
        QVERIFY(!preferences.animates() && preferences.look().theme == Theme::highContrast());
        QCOMPARE(preferences.language(), "es");
        QCOMPARE(preferences.pace(), Preferences::Pace::Slow);
        QCOMPARE(preferences.textPercent(), 125);
        QCOMPARE(preferences.recentFiles(), QStringList({"first.wythoff", "second.wythoff-lesson"}));
        preferences.reset();
        QVERIFY(preferences.animates() && preferences.recentFiles().isEmpty());
    }

    void everyLanguageFitsASmallScreenAndKeepsTheGame()
    {
        Window window;
        window.click({10, 6});
        window.settle();
        for (const Language& language : languages()) {
            window.preferences().setLanguage(language.code);
            QTest::qWait(20);
            window.focus();
            QCOMPARE(window.headline() == "Your move", language.code == "en");
            QCOMPARE(window.widget().isRightToLeft(), language.code == "fa");
            QVERIFY(!window.board().isRightToLeft());
            QCOMPARE(window.game().history().length(), 2);
            window.key(QKeySequence("Ctrl+R"));
            for (const int percent : {150, 100}) {
                window.preferences().setTextPercent(percent);
                QTest::qWait(20);
                const QSize least = window.widget().minimumSizeHint();
                QVERIFY2(least.width() <= 1024 && least.height() <= 740,
                         qPrintable(
                             QString("%1 %2 %3").arg(language.code).arg(least.width()).arg(least.height())));
            }
        }
    }
};

QTEST_MAIN(ClassroomTest)
#include "ClassroomTest.moc"
