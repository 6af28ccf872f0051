#include "classroom/ui/WinBanner.h"
#include "queen/ui/piles/CountersView.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QCheckBox>

using namespace wythoff;

class BoardAndPilesTest : public QObject {
    Q_OBJECT

private slots:
    void twoTeamsPlayAMatch()
    {
        Window window;
        window.key(QKeySequence::New);
        auto* dialog = window.widget().findChild<QDialog*>("NewGameDialog");
        Window::choose(dialog->findChild<QComboBox*>("players"), 1);
        QTest::keyClicks(dialog->findChild<QLineEdit*>("firstName"), "<b>Owls");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("secondName"), "Foxes %1");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("square"), "3 3\r");
        window.focus();
        window.finishLayout();
        const auto* banner = window.page().findChild<WinBanner*>();
        QVERIFY(!banner->isVisible());
        QCOMPARE(window.find<QLabel>("<b>Owls")->textFormat(), Qt::PlainText);

        window.click({0, 0});
        QVERIFY(banner->isVisible() && banner->isCelebrating());
        QVERIFY(banner->accessibleName().contains("<b>Owls"));
        QCOMPARE(window.game().score(), (std::array{1, 0}));
        window.key(QKeySequence::Undo);
        QVERIFY(!banner->isVisible());
        window.click({2, 2}); // A win that is taken back does not count.
        QCOMPARE(window.game().score(), (std::array{0, 0}));
        window.key(QKeySequence::Undo);
        window.click({0, 0});

        window.key(QKeySequence("Ctrl+Shift+N"));
        window.restart();
        QVERIFY(window.visibleText().contains("1 : 0"));
        QVERIFY2(window.headline().contains("Foxes %1"), "The other side begins the next game.");
        window.key(QKeySequence("Ctrl+Shift+R"));
        QCOMPARE(window.game().score(), (std::array{0, 0}));
    }

    void theComputersWinIsShownButNotCelebrated()
    {
        Window window({.at = Square{1, 2}});
        window.click({1, 1});
        window.settle();
        const auto* banner = window.page().findChild<WinBanner*>();
        QVERIFY(banner->isVisible() && !banner->isCelebrating());
        QTRY_VERIFY_WITH_TIMEOUT(!banner->isVisible(), 60'000);
    }

    void countersAndQueenAreOneGame()
    {
        Window window;
        window.game().start({}, {{7, 4}}, twoPeople);
        window.key(Qt::Key_V);
        window.finishLayout();
        auto* counters = window.find<CountersView>("Counters");
        QVERIFY(window.board().isVisible());
        const auto click = [&](int pile, int index) {
            QTest::mouseClick(counters, Qt::LeftButton, {}, counters->counterAt(pile, index)->toPoint());
        };
        click(0, 6);
        QCOMPARE(window.game().position().queen(), Square(Square{6, 4}));
        window.press("both piles");
        click(0, 0); // Six, of which y has only four.
        QCOMPARE(window.game().position().queen(), Square(Square{6, 4}));
        click(1, 2);
        QCOMPARE(window.game().position().queen(), Square(Square{4, 2}));
        window.click({3, 2});
        QCOMPARE(counters->accessibleDescription(), "Pile x holds 3, and pile y holds 2.");

        window.key(Qt::Key_V);
        QVERIFY(!window.board().isVisible());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(counters, key);
        QCOMPARE(window.game().position().queen(), Square(Square{1, 2}));
    }
};

WYTHOFF_TEST(BoardAndPilesTest)
#include "BoardAndPilesTest.moc"
