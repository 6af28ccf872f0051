#include "support/GalleryWindow.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QCheckBox>
#include <QClipboard>

namespace wythoff::gallery {

class BoardViewTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceIsDragged_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("reached");
        QTest::newRow("a stone") << "clobber"
                                 << "xo|ox" << 1 << ".x|ox";
        QTest::newRow("a toad") << "toads"
                                << "tf.f." << 2 << ".ftf.";
        QTest::newRow("a coin") << "coins"
                                << "5,1,2" << 2 << "1,2";
        QTest::newRow("counters") << "nim"
                                  << "3,4" << 1 << "2,4";
    }

    void aPieceIsDragged()
    {
        QFETCH(QString, name);
        QFETCH(QString, start);
        QFETCH(int, to);
        QFETCH(QString, reached);
        GalleryWindow window(name, start, twoPeople);
        Window::drag(&window.view(), window.pointOf({0}), window.pointOf({to}));
        QCOMPARE(window.position(), reached);
        QVERIFY(!window.view().isSliding());
    }

    void aDragTheWrongWayLaysNoOtherDomino()
    {
        GalleryWindow window("domineering", "2x2", twoPeople);
        Window::drag(&window.view(), window.pointOf({0}), window.pointOf({1}));
        QCOMPARE(window.position(), "..|..");
        QVERIFY(window.gallery().entry().draft().empty());
    }

    void aClickedPieceShowsWhereItLandsAndSlidesThere()
    {
        GalleryWindow window("toads", "tf.f.", twoPeople);
        QVERIFY(window.gallery().entry().landingOf({{0}}) == moveOn({0, 2}));
        window.clickOn({0});
        QVERIFY(window.view().isSliding());
        const QImage underWay = window.view().grab().toImage();
        QTRY_VERIFY(!window.view().isSliding());
        QVERIFY(window.view().grab().toImage() != underWay);
        window.preferences().setAnimates(false);
        window.clickOn({1});
        QVERIFY(window.record().length() == 2 && !window.view().isSliding());
    }

    void editResizesABoardByItsEdgesAndShowsNoNotationUnasked()
    {
        GalleryWindow window("cram", "#.|..");
        window.key(Qt::Key_E);
        window.finishLayout();
        QVERIFY(!window.visibleText().contains('|'));
        for (const char* edge : {"Wider", "Wider", "Taller", "Narrower"})
            window.press(edge);
        window.press("Play from here");
        QCOMPARE(window.position(), "#..|...|...");
    }

    void theClipboardCarriesAPosition()
    {
        GalleryWindow window("switching", "bridgit:2", twoPeople);
        window.clickOn({0});
        QVERIFY2(!window.visibleText().contains("r1c1") && window.visibleText().contains("dot 1 of row 1"),
                 qPrintable(window.visibleText()));
        window.key(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), window.position());
        QApplication::clipboard()->setText("A-C C-B\n");
        window.key(QKeySequence::Paste);
        QCOMPARE(window.position(), "A-C C-B");
        QApplication::clipboard()->setText("3,4,5");
        window.key(QKeySequence::Paste);
        QCOMPARE(window.position(), "A-C C-B");
        QVERIFY(window.visibleText().contains(window.record().game().info().notation));
    }

    void drawingsAreKeptAndErased()
    {
        GalleryWindow window("cram", "3x3", twoPeople);
        Window::drag(&window.view(), window.pointOf({0}), window.pointOf({8}), Qt::RightButton);
        window.key(Qt::Key_D);
        window.clickOn({4});
        window.restart();
        QVERIFY(window.view().scene().drawings == (std::vector<BoardScene::Drawing>{{0, 8}, {4, 4}}));
        QCOMPARE(window.record().length(), 0);
        window.key(QKeySequence("Shift+D"));
        QVERIFY(window.view().scene().drawings.empty());
    }

    void anExportIsLightAndHasMarksOnlyIfAsked()
    {
        GalleryWindow window("domineering", ".#..|.#..");
        const auto exported = [&](const char* name, bool withMarks) {
            window.trigger("Board", "Export");
            window.widget().findChild<QCheckBox*>("marks")->setChecked(withMarks);
            window.expectFileDialog(window.path(name));
            window.saveFigureDialog();
            window.finishLayout();
            return contents(window.path(name));
        };
        const QString plain = exported("a.svg", false);
        window.trigger("Dark");
        window.trigger("Why?");
        QCOMPARE(exported("b.svg", false), plain);
        QVERIFY(!plain.contains("±1") && exported("c.svg", true).contains("±1"));
    }

    void equalValuesHaveOneColour()
    {
        GalleryWindow window("domineering", ".#.#..|.#.###");
        window.trigger("Why?");
        QMap<QString, QList<int>> colours;
        for (const Overlay::Tint& tint : window.view().scene().overlay.tints)
            colours[tint.label] << tint.colour;
        QCOMPARE(colours["1"], QList({0, 0}));
        QVERIFY(colours.value("−1", colours["-1"]) == QList{1});
    }
};

WYTHOFF_TEST(BoardViewTest)

} // namespace wythoff::gallery

#include "BoardViewTest.moc"
