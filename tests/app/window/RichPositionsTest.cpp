#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QTextBrowser>

using namespace wythoff;

/// The work that a huge position or lesson causes. tests/benchmarks/Stalls.cpp times it.
class RichPositionsTest : public QObject {
    Q_OBJECT

private slots:
    void theMoveGraphListsAPageAndOnlyWhileItShows()
    {
        Window window({.variant = Variant::parse("formula:(i+j)%2==1"), .at = Square{400, 401}});
        window.settle();
        const MoveGraphModel& graph = window.game().moveGraph();
        QCOMPARE(window.game().wins().count(), 401U * 402 / 2); // To each square whose x + y is even.
        QCOMPARE(graph.rowCount(), 0);
        window.display().setPanel(Panel::Graph);
        QTRY_VERIFY(graph.rowCount() > 0);
        QVERIFY(graph.rowCount() <= 2 * MoveGraphModel::pageSize);
    }

    void manyParallelLinksAreOneLineThatCanBePlayed()
    {
        gallery::GalleryWindow window("switching", QString("A-C ").repeated(1999) + "C-B", {{false, false}});
        QCOMPARE(window.view().picture().spots().size(), 2U);
        window.clickOn({0});
        QCOMPARE(window.position().count("A=C"), 1);
        QCOMPARE(window.view().picture().spots().size(), 3U);
    }

    void theLongestPlanComesInParts()
    {
        Window window;
        window.openLesson({"Long", std::vector(120, queensStep("Win", Task::WinningMove))});
        window.trigger("Lesson plan");
        auto* part = window.find<QComboBox>("Steps to show and print");
        QCOMPARE(part->itemText(2), "Steps 101 to 120");
        Window::choose(part, 2);
        const auto* page = window.find<QTextBrowser>("Lesson plan");
        QTRY_COMPARE(page->toPlainText().count("Move to (10, 6) or (13, 8)."), 20);
        QVERIFY(page->toPlainText().contains("101") && page->toPlainText().contains("120"));
    }
};

WYTHOFF_TEST(RichPositionsTest)
#include "RichPositionsTest.moc"
