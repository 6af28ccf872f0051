#include "queen/ui/panels/ChartView.h"
#include "queen/ui/panels/GraphView.h"
#include "queen/ui/piles/PilesView.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QClipboard>
#include <QHeaderView>
#include <QTableView>
#include <QTreeView>

using namespace wythoff;

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theReviewOfAGameFitsItsPanel()
    {
        Window window;
        window.widget().resize(1024, 700);
        window.game().start({}, {{13, 9}}, twoPeople);
        for (const Square& square : {Square{4, 0}, Square{0, 0}})
            QVERIFY(window.game().play(Move::ofQueen(square)));
        window.display().setPanel(Panel::Moves);
        window.settle();
        window.finishLayout();
        const auto* table = window.find<QTableView>("Moves");
        QVERIFY(
            table->model()->index(1, MoveList::Review).data().toString().simplified().contains("(13, 8)"));
        QTRY_VERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
        QTRY_VERIFY(table->rowHeight(1) >= 2 * table->fontMetrics().height());
    }

    void oneSelectionLinksTheViews()
    {
        Window window;
        auto* chart = window.find<ChartView>("Chart");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->shown().centreOf({24, 39}).toPoint());
        QVERIFY(window.board().shown().shows({24, 39}));
        window.key(QKeySequence("Alt+2"));
        auto* table = window.find<QTableView>("Cold positions");
        QCOMPARE(table->selectionModel()->selectedRows().at(0).row(), 15);

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(14, 1)).center());
        QCOMPARE(window.display().state().selection.value(), Square(Square{22, 36}));
        QVERIFY(chart->plot().selection == chart->shown().centreOf({22, 36}));
        window.press("Copy");
        QCOMPARE(QApplication::clipboard()->text(), "n\tx\ty\ty-x\ty/x\n14\t22\t36\t14\t1.636364\n");
    }

    void aNodeOfTheGraphSelectsItsSquare()
    {
        Window window({.at = Square{2, 2}});
        window.key(QKeySequence("Alt+3"));
        window.settle();
        auto* graph = window.find<GraphView>("Move graph");
        QTest::mouseClick(graph, Qt::LeftButton);
        QCOMPARE(window.display().state().selection.value(), Square(Square{1, 1}));
        QVERIFY(graph->accessibleDescription().contains("best line"));
    }

    void theChartKeepsNoPointOfAnEarlierView()
    {
        Window window({.variant = Variant::parse("m-wythoff:2")});
        auto* chart = window.find<ChartView>("Chart");
        window.display().edit([](DisplayState& state) { state.chart = ChartKind::Ratio; });
        window.finishLayout();
        window.display().edit([](DisplayState& state) { // This needs more line series than the chart has.
            state.chart = ChartKind::Positions;
            state.layers |= Layer::GoldenLines;
        });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QImage first = chart->viewport()->grab().toImage();
        window.finishLayout();
        QCOMPARE(chart->viewport()->grab().toImage(), first);
    }

    void aFinishedJobLeavesTheHint()
    {
        Window window;
        window.key(Qt::Key_T);
        window.key(QKeySequence("Alt+5"));
        window.settle();
        QVERIFY(window.game().solutions().grundy() != nullptr);
        QCOMPARE(window.workspace().snapshots().current().pointers.size(), 2U);
    }

    void aFinishedJobLeavesTheTreeOpen()
    {
        Window window;
        window.key(QKeySequence("Alt+3"));
        auto* tree = window.find<QTreeView>("Tree of moves");
        QTRY_VERIFY(tree->model()->rowCount() > 0);
        tree->expand(tree->model()->index(0, 0));
        window.key(Qt::Key_G);
        window.settle();
        QVERIFY(window.game().solutions().grundy() != nullptr);
        QVERIFY(tree->isExpanded(tree->model()->index(0, 0)));
    }

    void exploreShowsTheSelectionsValueAndPiles()
    {
        Window window;
        window.key(QKeySequence("Ctrl+2, Alt+5"));
        window.display().goTo({40, 100});
        window.settle();
        QVERIFY(window.visibleText().contains(QString("G(40, 100)</td><td>=</td><td align=right>%1<")
                                                  .arg(naive::Game("wythoff").grundy(40, 100))));
        QVERIFY(!window.visibleText().contains("13, 9"));
        QCOMPARE(window.find<PilesView>("Piles")->piles(), Square(Square{40, 100}));
        window.display().goTo({64, 5000});
        window.settle();
        QVERIFY(window.visibleText().contains("This square lies beyond the table"));
    }

    void theWhyPanelSurvivesAChangeOfType()
    {
        Window window;
        window.key(QKeySequence("Alt+4"));
        window.settle();
        for (const int percent : {200, 100, 150, 100}) {
            window.preferences().setTextPercent(percent);
            window.preferences().setPresenting(percent == 150);
            window.finishLayout();
            QCOMPARE(window.visibleText().count("(13, 9) is hot: the player to move wins"), 1);
        }
    }

    void theChartHasItsWholeRangeSolved()
    {
        Window window({.variant = Variant::parse("blocking:4")});
        window.display().frame({}, BigInt(1200));
        QTRY_VERIFY_WITH_TIMEOUT(window.game().solutions().solution()->reach().bound >= 1199, 120'000);
    }
};

WYTHOFF_TEST(PanelsTest)
#include "PanelsTest.moc"
