#include "queen/ui/cards/DiagramView.h"
#include "queen/ui/cards/PilesView.h"
#include "queen/ui/panels/ChartView.h"
#include "queen/ui/panels/GraphView.h"
#include "support/Window.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

using namespace wythoff;

class PlayTest : public QObject {
    Q_OBJECT

    static void choose(QComboBox* box, int index)
    {
        box->setCurrentIndex(index);
        emit box->activated(index);
    }

    /// Any legal act, by the mouse.
    static void actAtRandom(Window& window, std::mt19937_64& random)
    {
        const Rays& targets = window.workspace().snapshot().targets;
        const int before = window.game().history().length();
        // Short moves make long games.
        const Ray& ray = targets[random() % targets.size()];
        window.click(ray.at(randomBelow(std::min<BigInt>(ray.count, 3), random)));
        if (window.game().history().length() == before)
            window.press("Done with pawns");
    }

private slots:
    void keysBringTheComputersReply()
    {
        Window window({.at = Square{25, 30}});
        QCOMPARE(window.board().accessibleName(), "Board");
        QCOMPARE(QAccessible::queryAccessibleInterface(&window.board())->role(), QAccessible::Canvas);
        QVERIFY(window.description().startsWith("Queen on (25, 30)"));
        window.key({Qt::Key_Left, Qt::Key_Return});
        window.settle();
        QVERIFY(window.description().startsWith("Queen on (9, 15)"));
        window.key(QKeySequence::Undo);
        QVERIFY(window.description().startsWith("Queen on (25, 30)"));
    }

    void theViewFollowsAQueenFarAway()
    {
        Window window({.at = Square{powerOfTen(50), 3 * powerOfTen(50)}});
        window.key({Qt::Key_Left, Qt::Key_Return});
        window.settle();
        // 10⁵⁰ − 1 starts a pair, whose y is ⌈xφ⌉.
        QVERIFY(window.description().startsWith("Queen on (" + QString(50, '9') +
                                                ", 161803398874989484820458683436563811772030917980575)"));
        QVERIFY(window.board().shown().shows(window.game().position().queen()));
        window.key(Qt::Key_Home);
        QVERIFY(window.board().shown().shows({0, 0}) &&
                window.board().shown().shows(window.game().position().queen()));
    }

    void playsWholeGames_data() { addRowPerFamily(); }

    /// From a cold square, so the perfect computer must win.
    void playsWholeGames()
    {
        QFETCH(QString, rule);
        naive::Game naive(rule);
        std::mt19937_64 random(7);
        naive::Point start{6, 6};
        while (!naive.isCold(start.first, start.second))
            start = {5 + random() % 16, 5 + random() % 16};
        Window window({.variant = Variant::parse(rule), .at = Square{start.first, start.second}});
        window.game().setPace(0);
        for (window.settle(); !window.game().isOver(); window.settle())
            actAtRandom(window, random);
        QCOMPARE(window.headline(), "Computer wins");
        window.press("Play again");
        QCOMPARE(pointOf(window.game().position().queen()), start);
    }

    void aPersonWhoPlaysWellWins()
    {
        Window window;
        naive::Game naive("wythoff");
        for (; !window.game().isOver(); window.settle()) {
            const naive::Point queen = pointOf(window.game().position().queen());
            const naive::Point to = naive.winningMoves(queen.first, queen.second).at(0);
            Window::drag(window.board().viewport(), window.at({queen.first, queen.second}),
                         window.at({to.first, to.second}));
        }
        QCOMPARE(window.headline(), "You win!");
    }

    void clicksHitTheSquareThatIsDrawn()
    {
        Window window;
        window.stage().edit([](Staging& staging) {
            staging = {.mode = Mode::Explore, .layers = Layer::Squares | Layer::ColdSquares};
        });
        const QImage image = window.board().viewport()->grab().toImage();
        std::set<Square> clicked;
        for (int x = 0; x < window.board().width(); x += 9) {
            for (int y = 0; y < window.board().height(); y += 9) {
                if (image.pixelColor((QPointF(x, y) * image.devicePixelRatio()).toPoint()) !=
                    Theme::light().cold)
                    continue;
                window.stage().select({});
                QTest::mouseClick(window.board().viewport(), Qt::LeftButton, {}, {x, y});
                clicked.insert(window.stage().staging().selection.value());
            }
        }
        naive::Game naive("wythoff");
        QVERIFY(clicked.size() >= 13);
        for (const Square& square : clicked)
            QVERIFY(naive.isCold(pointOf(square).first, pointOf(square).second));
    }

    void illegalClicksSayWhyAndPanningNeverMoves()
    {
        Window window;
        const QList<std::pair<Square, QString>> clicks{
            {{13, 9}, "Taking nothing"}, {{14, 9}, "right or up"}, {{12, 7}, "takes 1 from x and 2 from y"}};
        for (const auto& click : clicks) {
            window.click(click.first);
            QVERIFY(window.visibleText().contains(click.second));
        }
        Window::drag(window.board().viewport(), window.at({12, 9}), window.at({8, 9}));
        QCOMPARE(window.game().history().length(), 0);
        QVERIFY(window.stage().view().low.x == 4);

        const QPoint point = window.at({12, 9});
        Window::wheel(window.board().viewport(), point, 3);
        QVERIFY((window.at({12, 9}) - point).manhattanLength() <= 3);
        QVERIFY(window.stage().view().height() < 9);
    }

    void thePilesMoveTheQueen()
    {
        Window window;
        window.game().start({}, {{13, 9}}, {{false, false}});
        auto* piles = window.find<PilesView>("Piles");
        QTest::mouseClick(piles, Qt::LeftButton, {}, piles->counterAt(0, 11)->toPoint());
        QTest::mouseClick(piles, Qt::LeftButton, Qt::ShiftModifier, piles->counterAt(1, 6)->toPoint());
        window.press("from y");
        QVERIFY(window.description().startsWith("Queen on (8, 5)"));
    }

    void aNewGameStartsWhereItIsTold()
    {
        Window window;
        window.key(QKeySequence::New);
        auto* dialog = window.widget().findChild<QDialog*>("NewGameDialog");
        auto* square = dialog->findChild<QLineEdit*>("square");
        square->clear();
        QTest::keyClicks(square, "3,-4\r");
        QVERIFY(dialog->isVisible() && window.visibleText().contains("is negative"));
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
        QCOMPARE(window.stage().staging().selection.value(), Square(Square{22, 36}));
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
        QCOMPARE(window.stage().staging().selection.value(), Square(Square{1, 1}));
        QVERIFY(graph->accessibleDescription().contains("best line"));
    }

    void theChartKeepsNoPointOfAnEarlierView()
    {
        Window window({.variant = Variant::parse("m-wythoff:2")});
        auto* chart = window.find<ChartView>("Chart");
        window.stage().edit([](Staging& staging) { staging.chart = ChartKind::Ratio; });
        QTest::qWait(50);
        window.stage().edit([](Staging& staging) { // This needs more line series than the chart has.
            staging.chart = ChartKind::Positions;
            staging.layers |= Layer::GoldenLines;
        });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QImage first = chart->viewport()->grab().toImage();
        QTest::qWait(50);
        QCOMPARE(chart->viewport()->grab().toImage(), first);
    }

    void goesToAnyColdPair()
    {
        Window window;
        window.key(QKeySequence("Ctrl+Shift+G"));
        QTest::keyClicks(window.widget().findChild<QLineEdit*>("where"), "10^30\r");
        QVERIFY(window.board().shown().shows(
            {BigInt("1618033988749894848204586834365"), BigInt("2618033988749894848204586834365")}));
    }

    void parametersAndDrawnMovesChangeTheRule()
    {
        Window window;
        choose(window.find<QComboBox>("Rule"), 3);
        QTest::keyClick(window.find<QSpinBox>("q"), Qt::Key_Up);
        QCOMPARE(window.game().variant().name(), "gdwn:1,3");
        window.find<QSpinBox>("p")->setValue(3);
        QVERIFY(window.visibleText().contains("p must be less than q"));

        choose(window.find<QComboBox>("Rule"), window.find<QComboBox>("Rule")->count() - 1);
        QCoreApplication::processEvents();
        auto* diagram = window.find<DiagramView>("Diagram of the moves");
        const QPoint knight(diagram->width() * 11 / 14, diagram->height() * 5 / 14);
        QTest::mouseClick(diagram, Qt::LeftButton, {}, knight);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1,1/2");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, knight);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1:leap=1/2");
        QCOMPARE(window.game().coldPositions().pair(4), Square(Square{7, 10}));

        choose(window.find<QComboBox>("Compare with"), 1);
        QTRY_VERIFY(window.visibleText().contains("first differ at (1, 2): hot here, cold there"));
    }
};

QTEST_MAIN(PlayTest)
#include "PlayTest.moc"
