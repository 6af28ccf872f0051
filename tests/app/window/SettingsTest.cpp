#include "queen/ui/panels/ChartView.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QPointer>
#include <QToolButton>

using namespace wythoff;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLanguageFitsASmallScreenAndKeepsTheGame()
    {
        Window window;
        window.click({10, 6});
        window.settle();
        for (const Language& language : languages()) {
            const QPointer<MainWindow> before = &window.widget();
            window.preferences().setLanguage(language.code);
            QTRY_VERIFY(before.isNull());
            window.focus();
            QCOMPARE(window.headline() == "Your move", language.code == "en");
            QCOMPARE(window.widget().isRightToLeft(), language.code == "fa");
            QVERIFY(!window.board().isRightToLeft());
            QCOMPARE(window.game().history().length(), 2);
            window.key(QKeySequence("Ctrl+R"));
            for (const int percent : {150, 100}) {
                window.preferences().setTextPercent(percent);
                window.finishLayout();
                const QSize least = window.widget().minimumSizeHint();
                QVERIFY2(least.width() <= 1024,
                         qPrintable(
                             QString("%1 %2 %3").arg(language.code).arg(least.width()).arg(least.height())));
                QVERIFY2(least.height() <= 740,
                         qPrintable(
                             QString("%1 %2 %3").arg(language.code).arg(least.width()).arg(least.height())));
            }
        }
    }

    void aChineseButtonDoesNotShowItsMenusKey()
    {
        Window window({.language = "zh_CN"}, Window::Language::Unset);
        QStringList texts;
        for (const QToolButton* button : window.widget().findChildren<QToolButton*>())
            texts << button->text();
        QVERIFY(texts.contains("撤销"));
        QCOMPARE(texts.filter(QRegularExpression("\\([A-Z]\\)")), QStringList());
    }

    void qtsOwnButtonsAreTranslated()
    {
        Window window({.language = "es"}, Window::Language::Unset);
        window.key(QKeySequence::New);
        QVERIFY(window.find<QPushButton>("Cancelar")->isEnabled());
    }

    void aLineThatLacksRoomEndsInAnEllipsis()
    {
        const Window window;
        const auto picture = [](const QString& text) {
            QLabel label(text);
            label.setFixedSize(90, 30);
            return label.grab().toImage();
        };
        const QString text = "Many more words than the label can hold";
        const QLabel styled;
        styled.ensurePolished();
        const QString elided = styled.fontMetrics().elidedText(text, Qt::ElideRight, 90);
        QVERIFY(elided.endsWith(u'…'));
        QCOMPARE(picture(text), picture(elided));
    }

    void aNarrowRuleCardGivesItsDiagramsRoomToTheWords()
    {
        Window window;
        window.key(QKeySequence("Ctrl+R"));
        window.finishLayout();
        const auto* diagram = window.find<QWidget>("Diagram of the moves");
        QVERIFY(diagram->isVisible());
        window.preferences().setTextPercent(200);
        window.widget().resize(1024, 740);
        window.finishLayout();
        QVERIFY(!diagram->isVisible());
    }

    void largeTextOnASmallScreenScrollsThePanels()
    {
        Window window;
        window.preferences().setTextPercent(200);
        window.openLesson({"Mine", {}});
        window.widget().resize(1024, 740);
        window.finishLayout();
        QVERIFY(window.widget().height() <= 768);
        QVERIFY(window.widget().findChild<ChartView*>()->height() >= 100);
    }

    void theMenusChangeThemeAndPace()
    {
        Window window;
        window.trigger("Dark");
        QVERIFY(window.preferences().look().theme == Theme::dark());
        window.trigger("Slow");
        QCOMPARE(window.game().computer().pace(), 2000);
    }
};

WYTHOFF_TEST(SettingsTest)
#include "SettingsTest.moc"
