#include "support/Suite.h"
#include "support/Window.h"

using namespace wythoff;

class ClaimFieldTest : public QObject {
    Q_OBJECT

    static void claim(Window& window, const QString& text)
    {
        auto* field = window.widget().findChild<QLineEdit*>("claim");
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
        window.settle();
    }

    static void openCardFor(Window& window, const QString& rule, const Square& queen)
    {
        window.game().start(Variant::parse(rule), {queen}, twoPeople, 0);
        window.key(Qt::CTRL | Qt::Key_R);
        window.settle();
        window.finishLayout();
    }

private slots:
    void aClaimIsProvedOrItsFaultIsShown()
    {
        Window window;
        openCardFor(window, "king", {5, 5});
        QVERIFY(window.visibleText().contains("Proved for every square"));
        claim(window, "x%2 == 0 and y%2 == 0");
        QVERIFY(window.visibleText().contains("Proved: the cold squares are just those"));
        claim(window, "x%2 == 0 and y%2 == 0 and x+y != 20000");
        const Square shown = window.display().state().selection.value();
        QVERIFY(shown.x + shown.y == 20'000 && window.display().view().contains(shown));
        QVERIFY(window.visibleText().contains("it leaves out that cold square"));
    }

    void hiddenAnswersAreNotGivenAway()
    {
        Window window;
        openCardFor(window, "king", {5, 5});
        claim(window, "x == y");
        window.display().setAnswersHidden(true);
        auto* field = window.widget().findChild<QLineEdit*>("claim");
        QVERIFY(!window.visibleText().contains("Your claim is wrong") && !field->isVisible());
        window.display().setAnswersHidden(false);
        QVERIFY(field->isVisible() && field->text() == "x == y");
    }

    void aMistypedClaimIsPointedAt()
    {
        Window window;
        openCardFor(window, "king", {5, 5});
        claim(window, "x == y and z");
        QCOMPARE(window.widget().findChild<QLineEdit*>("claim")->selectedText(), "z");
        QVERIFY(window.visibleText().contains("x, y, min"));
    }

    void aProvedRulePlaysAndExplainsFarOut()
    {
        Window window;
        const BigInt far = powerOfTen(999);
        openCardFor(window, "king", {far + 1, far});
        QCOMPARE(window.game().wins().first(9), std::vector{Move::ofQueen({far, far})});
        window.display().setPanel(Panel::Why);
        window.settle();
        window.finishLayout();
        QVERIFY(window.visibleText().contains("which means hot") &&
                !window.visibleText().contains("later digits"));
        QVERIFY(window.game().play(Move::ofQueen({far, far})));
    }

    void theGrundyPanelKnowsTheEdges()
    {
        Window window;
        window.game().start(Variant(), {{powerOfTen(100), 1}}, twoPeople, 0);
        window.display().setPanel(Panel::Grundy);
        window.settle();
        window.finishLayout();
        QVERIFY(window.visibleText().contains("x + 1 = "));
        QVERIFY(window.visibleText().contains("Additive period 6 from x = 8: proved"));
    }
};

WYTHOFF_TEST(ClaimFieldTest)
#include "ClaimFieldTest.moc"
