#include "classroom/lesson/ShippedLessons.h"
#include "queen/ui/panels/ChartView.h"
#include "support/GalleryWindow.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTabBar>

using namespace wythoff;

class ProjectorTest : public QObject {
    Q_OBJECT

private slots:
    void noAnswerMovesTheBoardOrTheButtons()
    {
        Window window({.present = true});
        for (const Lesson& lesson : shippedLessons()) {
            window.openLesson(lesson);
            for (int step = 0; step < window.player().stepCount(); ++step) {
                const auto places = [&] {
                    window.settle();
                    window.finishLayout();
                    return std::pair{
                        window.page().size(),
                        window.find<QToolButton>("Next step")->mapTo(&window.widget(), QPoint())};
                };
                window.player().turnTo(step);
                const auto before = places();
                window.player().setAnswerShown(true);
                QVERIFY2(places() == before, qPrintable(window.task().step().caption));
                const auto* answer =
                    window.widget().findChild<QWidget*>("TaskBar")->findChild<QLabel*>("answer");
                QVERIFY2(!answer->isVisible() || answer->heightForWidth(answer->width()) <= answer->height(),
                         qPrintable(answer->text()));
            }
        }
    }

    void theBoardGetsTheRoomOfEmptyPanels()
    {
        Window window;
        window.finishLayout();
        const int usual = window.board().width();
        window.key(Qt::Key_H);
        window.finishLayout();
        QVERIFY(window.board().width() > usual + 100);
        const auto* tabs = window.find<QTabBar>("Panels");
        QStringList shown;
        for (int index = 0; index < tabs->count(); ++index)
            shown << (tabs->isTabVisible(index) ? QStringList{tabs->tabText(index)} : QStringList());
        QCOMPARE(shown, QStringList({"Graph", "Moves"}));
        window.key(Qt::Key_H);
        window.finishLayout();
        QCOMPARE(window.board().width(), usual);

        window.key(QKeySequence("H, Shift+F5"));
        window.finishLayout();
        QVERIFY(window.board().width() > 0.9 * window.widget().width());
        window.key(Qt::Key_R);
        QVERIFY(window.widget().findChild<ChartView*>()->isVisible());
    }

    void theBlankButtonBlacksTheScreenAndAnyKeyOnlyBringsItBack()
    {
        Window window({.present = true});
        window.openLesson(shippedLessons().front());
        window.player().turnTo(4); // Its field for a number has the keyboard.
        QTRY_VERIFY(window.find<QLineEdit>("Your number")->hasFocus());
        const auto isBlack = [&] {
            window.finishLayout();
            const QImage picture = window.widget().grab().toImage().scaled(8, 8);
            return picture.allGray() && picture.pixelColor(4, 4) == Qt::black &&
                   picture.pixelColor(1, 7) == Qt::black;
        };
        for (const Qt::Key blank : {Qt::Key_B, Qt::Key_Period}) {
            QVERIFY(!isBlack());
            window.key(blank);
            QVERIFY(isBlack());
            window.key(Qt::Key_PageDown);
            QVERIFY(!window.task().isAnswerShown());
        }
    }

    void aPlainRuleOpensNoCard()
    {
        Window window;
        const auto* card = window.widget().findChild<QWidget*>("RuleCard");
        window.pickRule("maharaja");
        QVERIFY(!card->isVisible());
        window.pickRule("formula");
        QVERIFY(card->isVisible());
    }

    void aVerdictFollowsTheLanguage()
    {
        gallery::GalleryWindow window("nim");
        window.openLesson({"Mine",
                           {{.caption = "Win",
                             .scene = {{"game", "nim"}, {"start", "2"}},
                             .task = Task::WinningMove,
                             .page = "gallery"}}});
        QVERIFY(window.play().play({{0, 2}}));
        QTRY_VERIFY(window.task().isSolved());
        const QPointer before = &window.widget();
        window.preferences().setLanguage("es");
        QTRY_VERIFY(before.isNull());
        window.settle();
        QVERIFY(window.task().isSolved() && !window.task().verdict().feedback.contains("Right"));
        QVERIFY(!window.task().answerText().contains("pile"));
    }

    void noPersianWordHasAnUnderlinedLetter()
    {
        const QString catalogue = contents(SOURCE_DIR "/translations/wythoff_fa.ts");
        QVERIFY(catalogue.contains("<translation>"));
        QVERIFY(!catalogue.contains(QRegularExpression(R"(&amp;\p{Arabic})")));
    }
};

WYTHOFF_TEST(ProjectorTest)
#include "ProjectorTest.moc"
