#include "support/Suite.h"
#include "support/Window.h"

using namespace wythoff;

class WelcomeCardTest : public QObject {
    Q_OBJECT

    static constexpr auto rules = "Whoever moves her onto the star wins.";

    static void pressDoor(Window& window, const QString& name)
    {
        QTest::mouseClick(window.widget().findChild<QWidget*>("WelcomeCard")->findChild<QWidget*>(name),
                          Qt::LeftButton);
    }

private slots:
    void theFirstStartNamesNoWinningMove()
    {
        Window window({}, Window::Language::Unset);
        const QString text = window.visibleText() + window.description();
        QVERIFY(text.contains(rules));
        QVERIFY(!text.contains("(10, 6)") && !text.contains("(13, 8)"));
        QVERIFY(window.display().draws(Layer::Beams) && window.display().draws(Layer::ColdSquares));
        QVERIFY(!window.display().draws(Layer::Verdicts));
        QVERIFY(window.find<QWidget>("Chart")->isVisible());
    }

    void exploreShowsEverythingAndHelpBringsTheCardBack()
    {
        Window window({}, Window::Language::Unset);
        pressDoor(window, "explore");
        QCOMPARE(window.display().mode(), Mode::Explore);
        QCOMPARE(window.display().state().layers, usualLayers);
        window.restart(Window::Language::Unset);
        QVERIFY(!window.visibleText().contains(rules));
        window.trigger("Welcome card");
        QVERIFY(window.visibleText().contains(rules));
    }

    void playHidesTheAnswersAndOffersTheChallenges()
    {
        Window window({}, Window::Language::Unset);
        pressDoor(window, "play");
        QVERIFY(window.display().state().hideAnswers);
        QVERIFY(window.find<QAbstractButton>("Hint")->toolTip().contains("hidden"));
        window.press("Challenges");
        QVERIFY(window.visibleText().contains("0 of 38 solved"));
    }

    void theChallengesTakeTheCardsPlace()
    {
        Window window({}, Window::Language::Unset);
        for (int round = 0; round < 2; ++round) {
            window.trigger("Challenges");
            QVERIFY(window.visibleText().contains("0 of 38 solved"));
            window.trigger("Welcome card");
            QVERIFY(window.visibleText().contains(rules));
        }
    }

    void learnOffersTheLessons()
    {
        Window window({}, Window::Language::Unset);
        pressDoor(window, "learn");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().size(), 10);
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(window.player().lesson().title, "The race to 23");
        QVERIFY(!window.visibleText().contains(rules));
    }

    void anOptionSkipsTheCard()
    {
        Window window({.at = Square{13, 9}}, Window::Language::Unset);
        QVERIFY(!window.visibleText().contains(rules));
        QVERIFY(window.display().state() == DisplayState());
    }
};

WYTHOFF_TEST(WelcomeCardTest)
#include "WelcomeCardTest.moc"
