#include "queen/ui/cards/DiagramView.h"
#include "queen/ui/cards/PilesView.h"
#include "support/Suite.h"
#include "support/Window.h"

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
        Window::choose(window.find<QComboBox>("Rule"), 3);
        QTest::keyClick(window.find<QSpinBox>("q"), Qt::Key_Up);
        QCOMPARE(window.game().variant().name(), "gdwn:1,3");
        window.find<QSpinBox>("p")->setValue(3);
        QVERIFY(window.visibleText().contains("p must be less than q"));

        Window::choose(window.find<QComboBox>("Rule"), window.find<QComboBox>("Rule")->count() - 1);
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
    }
};

WYTHOFF_TEST(CardsTest)
#include "CardsTest.moc"
