#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QAccessible>

using namespace wythoff;

class PlayTest : public QObject {
    Q_OBJECT

    /// Any legal act, by the mouse.
    static void actAtRandom(Window& window, std::mt19937_64& random)
    {
        const SquareSet targets = window.workspace().snapshots().current().targets;
        const int before = window.game().history().length();
        window.click(targets.at(randomBelow(targets.count(), random)));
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
        QVERIFY(window.board().shown().shows({0, 0}));
        QVERIFY(window.board().shown().shows(window.game().position().queen()));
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
        window.game().computer().setPace(0);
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
        window.display().edit([](DisplayState& state) {
            state = {.mode = Mode::Explore, .layers = Layer::Squares | Layer::ColdSquares};
        });
        const QImage image = window.board().viewport()->grab().toImage();
        std::set<Square> clicked;
        for (int x = 0; x < window.board().width(); x += 9) {
            for (int y = 0; y < window.board().height(); y += 9) {
                if (image.pixelColor((QPointF(x, y) * image.devicePixelRatio()).toPoint()) !=
                    Theme::light().cold)
                    continue;
                window.display().select({});
                QTest::mouseClick(window.board().viewport(), Qt::LeftButton, {}, {x, y});
                clicked.insert(window.display().state().selection.value());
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
        QVERIFY(window.display().view().low.x == 4);

        const QPoint point = window.at({12, 9});
        Window::wheel(window.board().viewport(), point, 3);
        QVERIFY((window.at({12, 9}) - point).manhattanLength() <= 3);
        QVERIFY(window.display().view().height() < 9);
    }

    void theComputerRepliesWhileTabsAreSwitched()
    {
        Window window;
        window.preferences().setPace(Preferences::Pace::Normal);
        window.click({12, 9});
        int presses = 0;
        QVERIFY(QTest::qWaitFor(
            [&] {
                window.key(QKeySequence(++presses % 2 == 0 ? "Alt+2" : "Alt+6"));
                return window.game().history().length() == 2;
            },
            60'000));
    }

    void noKeyMovesTheGameThatDiscoverHides()
    {
        Window window;
        window.game().start({}, {{13, 9}}, twoPeople);
        window.key({Qt::Key_Left, Qt::Key_Return, Qt::Key_Left});
        for (const char* keys : {"Ctrl+3", "Shift+Return", "Ctrl+Z", "Ctrl+Shift+N"})
            window.key(QKeySequence(keys));
        QCOMPARE(window.game().position().queen(), Square(Square{12, 9}));

        window.game().start({}, {{13, 9}}, {{true, true}});
        window.key({Qt::Key_S, Qt::Key_P, Qt::Key_P});
        window.settle();
        QCOMPARE(window.game().history().length(), 0);
    }
};

WYTHOFF_TEST(PlayTest)
#include "PlayTest.moc"
