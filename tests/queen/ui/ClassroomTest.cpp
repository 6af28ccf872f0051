#include "queen/ui/panels/ChartView.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QMenuBar>

using namespace wythoff;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void theSieveGrowsTableAndChart()
    {
        Window window({.hideAnswers = true});
        window.key({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown});
        window.key(Qt::Key_PageUp);
        QVERIFY(window.visibleText().contains("(3, 5) and (5, 3)"));
        QCOMPARE(window.game().coldPositions().rowCount(), 3);
        QCOMPARE(window.find<ChartView>("Chart")->plot().clouds.at(0).points.size(), 6);
        Window::drag(window.board().viewport(), window.at({5, 5}), window.at({1, 1}), Qt::RightButton);
        QVERIFY(window.display().state().drawings == std::vector<Drawing>({{{5, 5}, {1, 1}}}));
        window.key(QKeySequence("Ctrl+Shift+R"));
        QVERIFY(window.display().state() == (DisplayState{.hideAnswers = true, .layers = plainLayers}));
    }

    void discoverHidesTheAnswersAndChartsTheMarks()
    {
        Window window;
        window.press("Discover");
        QVERIFY(window.display().state().hideAnswers);
        for (const Square& square : {Square{1, 2}, Square{2, 2}, Square{2, 2}})
            window.click(square);
        const Plot& plot = window.find<ChartView>("Chart")->plot();
        QCOMPARE(plot.clouds.at(0).points.size(), 1);
        QCOMPARE(plot.crosses.size(), 1);
        QVERIFY(plot.notice.isEmpty());
    }

    void escapeEndsPresenting()
    {
        Window window({.present = true});
        QVERIFY(!window.widget().menuBar()->isVisible());
        QVERIFY(window.widget().isFullScreen());
        window.key(Qt::Key_Escape);
        QVERIFY(window.widget().menuBar()->isVisible());
        QVERIFY(!window.widget().isFullScreen());
    }

    void theReviewShowsTheSlipsWhileAnswersAreHidden()
    {
        Window window({.hideAnswers = true});
        window.game().start({}, {{3, 1}}, twoPeople);
        window.click({1, 1}); // (2, 1) would have won.
        window.click({0, 0});
        window.press("Review the moves");
        const MoveListModel& moves = window.workspace().moveList();
        QVERIFY2(rowText(moves, 1).contains("(2, 1)"), qPrintable(rowText(moves, 1)));
        QVERIFY(rowText(moves, 2).endsWith('|'));
        QVERIFY(window.display().state().hideAnswers);
        QVERIFY(!window.display().draws(Layer::ColdSquares));
    }
};

WYTHOFF_TEST(ClassroomTest)
#include "ClassroomTest.moc"
