#include "queen/ui/cards/DiagramView.h"
#include "queen/ui/piles/PilesView.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QPlainTextEdit>
#include <QSpinBox>

using namespace wythoff;

class CardsTest : public QObject {
    Q_OBJECT

private slots:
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

    void parametersAndDrawnMovesChangeTheRule()
    {
        Window window;
        window.pickRule("gdwn");
        window.press("Rule details");
        QTest::keyClick(window.find<QSpinBox>("q"), Qt::Key_Up);
        QCOMPARE(window.game().variant().name(), "gdwn:1,3");
        window.find<QSpinBox>("p")->setValue(3);
        QVERIFY(window.visibleText().contains("p must be less than q"));

        window.pickRule("custom");
        QCoreApplication::processEvents();
        auto* diagram = window.find<DiagramView>("Diagram of the moves");
        const QPoint knight(diagram->width() * 11 / 14, diagram->height() * 5 / 14);
        QTest::mouseClick(diagram, Qt::LeftButton, {}, knight);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1,1/2");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, knight);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1:leap=1/2");
        QCOMPARE(window.game().coldPositions().pair(4), Square(Square{7, 10}));

        Window::choose(window.find<QComboBox>("Compare with"), 1);
        QTRY_VERIFY(window.visibleText().contains("first differ at (1, 2): hot here, cold there"));
        const ColdPositionsModel& table = window.game().coldPositions();
        QCOMPARE(table.index(4, ColdPositionsModel::ColumnCount + 1).data().toString(), "10");
        QCOMPARE(table.index(1, ColdPositionsModel::ColumnCount + 1).data().toString(), "2");

        const QPoint left(diagram->width() * 11 / 14, diagram->height() / 14);
        QTest::mouseClick(diagram, Qt::LeftButton, {}, left);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1:leap=1/2:no-rook");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, left);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1:leap=0/1,1/2:no-rook");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, left);
        QCOMPARE(window.game().variant().name(), "custom:slide=1/1:leap=1/2");
    }

    void aFormulaIsTypedAsSoonAsItIsPicked()
    {
        Window window;
        window.pickRule("formula");
        QTest::keyClicks(QApplication::focusWidget(), "rook or i+j <= 2");
        QTRY_VERIFY_WITH_TIMEOUT(window.visibleText().contains("Proved for every square"), 60'000);
        QCOMPARE(window.game().variant().title(), "Ryuo Nim");
        QTest::keyClicks(QApplication::focusWidget(), " or bishop");
        QTRY_VERIFY(window.visibleText().contains("is unknown"));
        QVERIFY(!window.visibleText().contains("Proved for every square"));
    }

    void aRemarkPassesAlsoWhereNoBoardShowsIt()
    {
        Window window;
        window.display().setSubject(ShownPart::Panel);
        window.workspace().messages().post("Saved it.");
        QVERIFY(window.visibleText().contains("Saved it."));
        QTRY_VERIFY_WITH_TIMEOUT(!window.visibleText().contains("Saved it."), 20'000);
    }

    void theBoardFollowsATypedFormula()
    {
        Window window;
        window.pickRule("king");
        window.press("Rule details");
        auto* field = window.find<QPlainTextEdit>("Formula");
        QCOMPARE(field->toPlainText(), "max(i,j) == 1");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "Queen or knigt");
        QTRY_VERIFY(window.visibleText().contains("Column 10 of the formula: \"knigt\" is unknown"));
        QCOMPARE(field->extraSelections().value(0).cursor.selectedText(), "knigt");
        QCOMPARE(window.game().variant().title(), "The king");

        QTest::keyClick(field, Qt::Key_Left);
        QTest::keyClick(field, 'h');
        QTRY_COMPARE(window.game().variant().name(), "formula:queen or knight");
        QCOMPARE(field->toPlainText(), "Queen or knight");
        QVERIFY(field->extraSelections().isEmpty());
        QCOMPARE(window.find<QComboBox>("Rule")->currentText(), "Your own formula");
        window.settle();
        QCOMPARE(window.game().coldPositions().pair(1), Square(Square{1, 3})); // As the maharaja's.
        window.restart();
        QCOMPARE(window.game().variant().name(), "formula:queen or knight");
    }

    void aFaultFarOutShowsInTheCardAndInterruptsNobody()
    {
        Window window({.variant = Variant::parse("formula:queen and 100/(x-40) != 7")});
        QTRY_VERIFY(window.visibleText().contains("divides by zero"));
        QCOMPARE(window.takeError(), QString());
    }

    void anUnfinishedFormulaGivesWayAndLetsGoOfTheKeys()
    {
        Window window;
        window.pickRule("king");
        window.press("Rule details");
        auto* field = window.find<QPlainTextEdit>("Formula");
        field->setFocus();
        QTest::keyClicks(field, "??");
        window.display().setMode(Mode::Discover);
        QVERIFY(!field->hasFocus());
        window.game().start(Variant::parse("king"), {{5, 5}}, twoPeople);
        QTRY_COMPARE(field->toPlainText(), "max(i,j) == 1");
    }

    void thePickerOffersEveryRuleAndHidesItsAnswers()
    {
        Window window;
        auto* picker = window.find<QComboBox>("Rule");
        for (const Family& family : catalogue())
            QVERIFY(picker->findData(family.name) > 0);
        for (const NamedFormula& named : namedFormulas())
            QVERIFY(picker->findData(named.name) > 0);
        const auto pictureOfList = [&] {
            picker->showPopup();
            QImage image = picker->view()->grab().toImage();
            picker->hidePopup();
            return image;
        };
        const QImage shown = pictureOfList();
        window.trigger("Hide answers");
        QVERIFY(pictureOfList() != shown);
    }
};

WYTHOFF_TEST(CardsTest)
#include "CardsTest.moc"
