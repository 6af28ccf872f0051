#include "classroom/ui/WinBanner.h"
#include "support/GalleryWindow.h"
#include "support/NaiveGallery.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QClipboard>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTableView>

namespace wythoff::gallery {

class GalleryPageTest : public QObject {
    Q_OBJECT

    static constexpr Players twoSides{{false, false}};

    static Move moveTo(GalleryWindow& window, const QString& position)
    {
        const Record& record = window.record();
        for (const Move& move : record.game().moves(record.board(), record.mover(), 10'000)) {
            if (textOf(record.game().after(record.board(), record.mover(), move)) == position)
                return move;
        }
        return {};
    }

    /// As with a screen reader: presses arrows until the cursor is said to be there.
    static void pickByKeys(GalleryWindow& window, const Pick& pick)
    {
        const QString wanted = "Cursor: " + spotText(window.record().board(), pick);
        std::mt19937 random(1);
        for (int press = 0; press < 3000 && !window.view().accessibleDescription().endsWith(wanted); ++press)
            QTest::keyClick(
                &window.view(),
                std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}.at(random() % 4));
        QVERIFY2(window.view().accessibleDescription().endsWith(wanted), qPrintable(wanted));
        window.key(Qt::Key_Return);
    }

private slots:
    void aWholeGameIsWon_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("start");
        QTest::addColumn<bool>("byKeys");
        const QList<std::pair<const char*, const char*>> games{{"cram", "3x4"},
                                                               {"mock-turtles", "TTTTTHHH"},
                                                               {"nim", "3,4,5"},
                                                               {"moore:2", "5,4,3,2,1"},
                                                               {"piles", "3,5,8"},
                                                               {"switching", "A-C A-D C-D C-B D-B"},
                                                               {"coins", "8,15,3,7"},
                                                               {"domineering", "...|...|..."},
                                                               {"amazons", "x..|.#o"},
                                                               {"clobber", "xox|ox."},
                                                               {"toads", "tft.tff"},
                                                               {"maundy", "2x4"},
                                                               {"subtract:1,2,3,4", "23"},
                                                               {"value", "{2|0} + ^* + -1"}};
        QCOMPARE(games.size(), gameNames().size());
        for (const auto& game : games) {
            QTest::addRow("%s by mouse", game.first) << game.first << game.second << false;
            QTest::addRow("%s by keys", game.first) << game.first << game.second << true;
        }
    }

    void aWholeGameIsWon()
    {
        QFETCH(QString, name);
        QFETCH(QString, start);
        QFETCH(bool, byKeys);
        GalleryWindow window(name, start);
        naive::Gallery naive(name);
        while (!window.record().isOver() && !QTest::currentTestFailed()) {
            QVERIFY(window.view().accessibleDescription().startsWith(window.position() + '\n'));
            const int length = window.record().length();
            for (const Pick& pick : moveTo(window, naive.best(window.position(), true).first())) {
                if (window.record().length() == length) // One click is enough where just one domino fits.
                    byKeys ? pickByKeys(window, pick) : window.clickOn(pick);
            }
            if (window.record().length() == length)
                byKeys ? window.key(Qt::Key_M) : window.press("Move");
            QVERIFY(window.record().length() > length);
            window.rest();
        }
        QVERIFY(window.visibleText().contains("You win!"));
        QVERIFY(window.view().findChild<WinBanner*>()->isVisible());
    }

    void theDoorsLeadThereAndBack()
    {
        Window window({}, Window::Language::Unset);
        window.press("More games");
        QVERIFY(!window.board().isVisible());
        for (const GamePtr& game : allGames()) {
            window.press(game->info().title);
            QVERIFY(window.visibleText().contains(game->info().rulesAndGoal()));
            window.key(QKeySequence("Alt+2")); // The next game must not open on its solution.
            window.press("More games");
        }
        window.press("Wythoff’s game");
        QVERIFY(window.board().isVisible());
        window.key(QKeySequence("Ctrl+K"));
        QVERIFY(window.visibleText().contains("Start here"));
    }

    void aValueUnfoldsAndIsCopiedAndItsRegionsAreLabelled()
    {
        GalleryWindow window("amazons", "x...#x.|o...###", twoSides);
        window.key(QKeySequence("Alt+2"));
        QStringList labels;
        for (const Overlay::Tint& tint : window.view().scene().overlay.tints)
            labels << tint.label;
        QVERIFY(labels.contains("1") && labels.filter("±").size() == 1);
        window.finishLayout();
        const auto shown = [&] { return window.widget().findChild<QLabel*>("value")->text(); };
        QVERIFY(shown().contains("…"));
        window.press("Unfold");
        QVERIFY(!shown().contains("…"));
        window.press("Copy");
        QVERIFY(QApplication::clipboard()->text().startsWith("{4,"));
    }

    /// The lesson on values shows its answers so.
    void aSingleRegionIsLabelledToo()
    {
        GalleryWindow window("domineering", "2x2", twoSides);
        window.key(QKeySequence("Alt+2"));
        QStringList labels;
        for (const Overlay::Tint& tint : window.view().scene().overlay.tints)
            labels << tint.label;
        QCOMPARE(labels.filter("±1").size(), 1);
    }

    void whereNothingIsKnownTheHintIsCalledAGuess()
    {
        GalleryWindow window("clobber", "6x6", twoSides);
        window.key(Qt::Key_T);
        QVERIFY(window.visibleText().contains("A guess:"));
        QVERIFY(window.record().judge(window.view().scene().hint).isLegal());
    }

    void theKeysReachEveryLink()
    {
        GalleryWindow window("switching", "bridgit:3");
        QSet<QString> said;
        for (int press = 0; press < 13; ++press) {
            window.key(Qt::Key_Right);
            said << window.view().accessibleDescription();
        }
        QCOMPARE(said.size(), 13);
    }

    void aDominoIsDraggedAndARefusalNamesItsCause()
    {
        GalleryWindow window("cram", "...|.#.", twoSides);
        Window::drag(&window.view(), window.pointOf({0}), window.pointOf({1}));
        QCOMPARE(window.position(), "##.|.#.");
        window.clickOn({3});
        QVERIFY(window.visibleText().contains("No domino fits there."));
        window.clickOn({2});
        QCOMPARE(window.position(), "###|.##"); // Just one domino fits there.
    }

    void largeHeapsTakeATypedAmountAndTheHintTypesIt()
    {
        GalleryWindow window("nim", "5,10^40", twoSides);
        auto* amount = window.find<QLineEdit>("How many to take");
        QTest::keyClicks(amount, "0^39");
        window.clickOn({1});
        QCOMPARE(window.position(), "5,9" + QString(39, '0'));
        window.rest();
        window.key(Qt::Key_T);
        window.clickOn({1});
        QCOMPARE(window.position(), "5,5");
        window.key(Qt::Key_H);
        QCOMPARE(amount->text(), "1");
    }

    void hiddenAnswersShowNowhere()
    {
        GalleryWindow window("nim");
        window.key(QKeySequence("T, Alt+2"));
        const auto everything = [&] {
            QString text = window.view().accessibleDescription();
            for (const QLabel* label :
                 window.widget().findChild<QWidget*>("gallery")->findChildren<QLabel*>())
                text += label->text();
            return text;
        };
        QVERIFY(everything().contains("2 from pile 1") && everything().contains("you win"));
        QVERIFY(!window.view().scene().overlay.tints.empty());
        window.key({Qt::Key_H, Qt::Key_T});
        window.finishLayout();
        QVERIFY2(!everything().contains("from pile") && !everything().contains("you win"),
                 qPrintable(everything()));
        QVERIFY(window.view().scene().overlay.tints.empty() && window.view().scene().hint.empty());
        window.trigger("Wythoff’s game", "Game");
        QVERIFY(window.board().isVisible() && window.display().state().hideAnswers);
    }

    void aFindingPutsItsExampleOnTheBoard()
    {
        GalleryWindow window("mock-turtles");
        window.trigger("Findings");
        window.settle();
        auto* table = window.find<QTableView>("Findings");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 0)).center());
        QVERIFY(!naive::Gallery("mock-turtles").wins(window.position(), true));
        QCOMPARE(table->model()->index(1, 1).data().toString(), "16");
    }

    void aNetworkIsDrawnSavedAndOpenedAgain()
    {
        GalleryWindow window("switching", "A-B");
        window.key(Qt::Key_E);
        window.finishLayout();
        QWidget* view = &window.view();
        const QRect link = window.view().picture().spots().front().area.boundingRect().toRect();
        const QPoint a(link.left() + link.height() / 2, link.center().y());
        const QPoint b(link.right() - link.height() / 2, link.center().y());
        const QPoint c(link.center().x(), 100);
        window.clickOn({0}, Qt::RightButton);
        QTest::mouseClick(view, Qt::LeftButton, {}, c);
        Window::drag(view, a, c);
        Window::drag(view, c, b);
        window.clickOn({0});
        QCOMPARE(window.positionBox()->toPlainText(), "A=C C-B");
        window.clickOn({1});
        window.key(QKeySequence::Undo);
        window.press("Edit"); // Leaving Edit keeps the drawing.
        QCOMPARE(window.position(), "A=C C-B");
        const SavedPlay drawn = window.record().saved();
        QVERIFY(std::get<Network>(drawn.start).places["C"].y() < 0.25);

        window.expectFileDialog(window.path("drawn"));
        window.key(QKeySequence::Save);
        window.gallery().openGame(makeNim());
        window.widget().showPageNamed("queen");
        window.widget().open(window.path("drawn.wythoff"));
        QTRY_VERIFY(view->isVisible());
        QVERIFY(window.record().saved() == drawn);
    }

    void aPositionThatIsBeingSetUpIsNotLost()
    {
        GalleryWindow window("cram", "2x2");
        window.key(Qt::Key_E);
        window.finishLayout();
        window.clickOn({0});
        window.restart();
        QCOMPARE(window.gallery().setup().text(), "#.|..");
        window.finishLayout();
        window.clickOn({3});
        window.press("More games");
        QCOMPARE(window.position(), "#.|.#");
    }

    void aBadPositionKeepsTheGame()
    {
        GalleryWindow window("piles");
        window.press("Edit");
        window.positionBox()->setPlainText("1,2,3,400");
        QVERIFY(window.visibleText().contains("more than 100"));
        window.press("Play from here");
        window.press("Cancel");
        QCOMPARE(window.position(), "3,5,8");
    }

    void theGameComesBackAfterACrashAndANewLanguage()
    {
        GalleryWindow window("nim", "3,4,5", twoSides);
        window.clickOn({2, 2});
        QTRY_VERIFY(contents(window.path("state.json")).contains("take"));
        const QByteArray kept = contents(window.path("state.json")).toUtf8();
        window.restart();
        QCOMPARE(contents(window.path("state.json")).toUtf8(),
                 kept); // So a crash would have left the same.
        QVERIFY(window.view().isVisible());
        QCOMPARE(window.position(), "3,4,3");
        window.preferences().setLanguage("es");
        QTRY_VERIFY(!window.visibleText().contains("Player 2 to move"));
        QVERIFY(window.view().isVisible());
        QCOMPARE(window.position(), "3,4,3");
    }

    void theBoardExportsAndPresents()
    {
        GalleryWindow window("coins", "8,15,3,7");
        window.expectFileDialog(window.path("row.svg"));
        window.key(QKeySequence("Ctrl+Shift+E"));
        window.saveFigureDialog();
        QVERIFY(contents(window.path("row.svg")).contains(">15<"));
        window.focus();
        window.key({Qt::Key_F5, Qt::Key_W});
        window.rest();
        QVERIFY(window.widget().isFullScreen() && !window.widget().menuBar()->isVisible());
        QVERIFY(window.visibleText().contains("With best play you win by 11."));
        QVERIFY(window.visibleText().contains("Name the coins A, B"));
    }
};

WYTHOFF_TEST(GalleryPageTest)

} // namespace wythoff::gallery

#include "GalleryPageTest.moc"
