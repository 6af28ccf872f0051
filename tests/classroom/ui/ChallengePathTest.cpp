#include "support/Models.h"
#include "support/Pupil.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace wythoff;

class ChallengePathTest : public QObject {
    Q_OBJECT

private slots:
    void aPupilSolvesThemAll()
    {
        Window window;
        window.trigger("Challenges");
        window.press("Start");
        const Challenges& challenges = window.classroom().challenges();
        QCOMPARE(challenges.size(), 38);
        for (int index = 0; index < challenges.size() && !QTest::currentTestFailed(); ++index) {
            window.settle();
            window.finishLayout();
            QCOMPARE(challenges.current(), index);
            QVERIFY(window.classroom().answers().areHidden() &&
                    !window.workspace().snapshots().current().judge &&
                    !window.workspace().snapshots().current().hasColdSquares);
            Pupil(window).doTask();
            QCOMPARE(challenges.solvedCount(), index + 1);
            window.press("Next challenge");
        }
        QVERIFY(window.visibleText().contains("That was the last challenge."));
        window.press("Next lesson: The race to 23");
        QVERIFY(window.player().isTeachingOn("gallery"));
    }

    void pickingAnotherGameEndsTheChallenge()
    {
        Window window;
        for (const auto& [challenge, tile] : {std::pair{1, "Cram"}, {37, "Wythoff’s game"}}) {
            window.classroom().challenges().start(challenge);
            window.trigger("More games");
            window.press(tile);
            QVERIFY(!window.player().isOpen());
            QCOMPARE(window.classroom().boards().front().title(), tile);
        }
    }

    void progressIsRememberedUntilItIsCleared()
    {
        Window window;
        window.trigger("Challenges");
        window.press("Start");
        window.finishLayout();
        Pupil(window).doTask();
        window.trigger("Close the lesson");
        QVERIFY(!window.find<QToolButton>("1. One move, solved")->icon().isNull());
        window.restart();
        window.trigger("Challenges");
        QVERIFY(window.visibleText().contains("1 of 38 solved"));
        window.press("Go on");
        QCOMPARE(window.classroom().challenges().current(), 1);
        window.trigger("Challenges");
        window.press("Clear the progress");
        window.widget().findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        window.restart();
        QCOMPARE(window.classroom().challenges().solvedCount(), 0);
    }

    void aPictureStartsItsChallengeAndTheGameFromBeforeComesBack()
    {
        Window window;
        window.game().start({}, {{20, 21}}, twoPeople);
        window.trigger("Challenges");
        window.press("24. Two piles");
        QCOMPARE(textOf(window.gallery().play().record().board()), "2,5");
        window.trigger("Close the lesson");
        window.press("Close");
        QVERIFY(window.board().isVisible() && window.game().position().queen() == Square(Square{20, 21}));
    }

    void aShownAnswerSolvesNothing_data()
    {
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"A", "H, H"})
            QTest::newRow(keys) << keys;
    }

    void aShownAnswerSolvesNothing()
    {
        QFETCH(QString, keys);
        Window window;
        window.classroom().challenges().start(0);
        window.key(QKeySequence(keys));
        window.restart();
        window.finishLayout();
        Pupil(window).doTask();
        QCOMPARE(window.classroom().challenges().solvedCount(), 0);
        QVERIFY(window.visibleText().contains("It does not count"));
    }

    void aRefutationFarOutGivesAnExample()
    {
        Window window;
        window.classroom().challenges().start(10);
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
        window.classroom().challenges().start(8);
        window.game().start({}, {{20, 21}}, twoPeople);
        QVERIFY(!window.player().isOpen());
        QCOMPARE(window.game().position().queen(), Square(Square{20, 21}));
    }

    void aRulePickedInAChallengeKeepsTheOpponent()
    {
        Window window;
        const Players own = window.game().players();
        window.classroom().challenges().start(3);
        QVERIFY(window.game().players() != own);
        window.pickRule("maharaja");
        QCOMPARE(window.game().variant().name(), "maharaja");
        QVERIFY(window.game().players() == own);
        QVERIFY(window.find<QWidget>("Chart")->isVisible());
    }

    void aSlipIsRefutedAndTriedAgain()
    {
        Window window;
        window.classroom().challenges().start(4);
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

WYTHOFF_TEST(ChallengePathTest)
#include "ChallengePathTest.moc"
