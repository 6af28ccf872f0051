#include "support/Models.h"
#include "support/Pupil.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace wythoff;

class LadderCardTest : public QObject {
    Q_OBJECT

private slots:
    void aPupilClimbsTheWholeLadder()
    {
        Window window;
        window.trigger("Challenges");
        window.press("Start");
        const Ladder& ladder = window.workspace().classroom().ladder();
        QCOMPARE(ladder.size(), 20);
        for (int index = 0; index < ladder.size() && !QTest::currentTestFailed(); ++index) {
            window.settle();
            window.finishLayout();
            QCOMPARE(ladder.current(), index);
            QVERIFY(!window.workspace().snapshots().current().judge &&
                    !window.workspace().snapshots().current().hasColdSquares);
            Pupil(window).doTask();
            QVERIFY(window.visibleText().contains(QString("%1 of 20 solved").arg(index + 1)));
            window.press("Next challenge");
        }
        QVERIFY(window.visibleText().contains("That was the last challenge."));
        window.press("Next lesson: The rules and the piles");
        QVERIFY(window.workspace().classroom().isTeaching());
    }

    void progressIsRememberedUntilItIsCleared()
    {
        Window window;
        window.trigger("Challenges");
        window.press("Start");
        window.finishLayout();
        Pupil(window).doTask();
        window.press("Close");
        window.restart();
        window.trigger("Challenges");
        QVERIFY(window.visibleText().contains("1 of 20 solved"));
        window.press("Go on");
        QCOMPARE(window.workspace().classroom().ladder().current(), 1);
        window.press("Clear the progress");
        window.widget().findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        window.restart();
        QCOMPARE(window.workspace().classroom().ladder().solvedCount(), 0);
    }

    void aShownAnswerSolvesNothing()
    {
        Window window;
        window.workspace().classroom().ladder().start(0);
        window.key(Qt::Key_A);
        window.finishLayout();
        Pupil(window).doTask();
        QCOMPARE(window.workspace().classroom().ladder().solvedCount(), 0);
    }

    void aRefutationFarOutGivesAnExample()
    {
        Window window;
        window.workspace().classroom().ladder().start(10);
        window.finishLayout();
        Pupil(window).move({24, 17}, {23, 17});
        const QRegularExpressionMatch example =
            QRegularExpression(R"(it plays .* → \((\d+), (\d+)\))").match(window.visibleText());
        QVERIFY(example.hasMatch());
        QVERIFY(naive::Game("wythoff").isCold(example.captured(1).toInt(), example.captured(2).toInt()));
    }

    void anotherGameEndsTheChallengeAndStays()
    {
        Window window;
        window.workspace().classroom().ladder().start(8);
        window.game().start({}, {{20, 21}}, twoPeople);
        QVERIFY(!window.workspace().lesson().isOpen());
        QCOMPARE(window.game().position().queen(), Square(Square{20, 21}));
    }

    void aRulePickedInAChallengeKeepsTheOpponent()
    {
        Window window;
        const Players own = window.game().players();
        window.workspace().classroom().ladder().start(3);
        QVERIFY(window.game().players() != own);
        window.pickRule("maharaja");
        QCOMPARE(window.game().variant().name(), "maharaja");
        QVERIFY(window.game().players() == own);
        QVERIFY(window.find<QWidget>("Chart")->isVisible());
    }

    void aSlipIsRefutedAndTriedAgain()
    {
        Window window;
        window.workspace().classroom().ladder().start(4);
        window.finishLayout();
        Pupil pupil(window);
        pupil.move({6, 4}, {6, 3}); // From there only (5, 3) wins.
        QCOMPARE(window.game().position().queen(), Square(Square{5, 3}));
        const QString text = window.visibleText();
        QVERIFY2(text.contains(
                     "(6, 3) → (5, 3). Wherever you go from there, it can reach (2, 1), (1, 2) or (0, 0)"),
                 qPrintable(text));
        window.press("Try again");
        QCOMPARE(window.game().position().queen(), Square(Square{6, 4}));
        QVERIFY(!window.visibleText().contains("The computer answers"));
        window.finishLayout();
        pupil.doTask();
    }
};

WYTHOFF_TEST(LadderCardTest)
#include "LadderCardTest.moc"
