#include "classroom/lesson/ShippedLessons.h"
#include "support/Handouts.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

using namespace wythoff;

class HandoutActionsTest : public QObject {
    Q_OBJECT

    static QPushButton* saveButton(Window& window)
    {
        return window.widget().findChild<QDialog*>("HandoutDialog")->findChild<QPushButton*>("save");
    }

private slots:
    void theGameOnTheBoardIsSavedToPlayWithoutItsAnswers()
    {
        Window window({.at = Square{5, 4}});
        window.display().setMode(Mode::Explore);
        window.trigger("Page for pupils");
        QTRY_VERIFY_WITH_TIMEOUT(saveButton(window)->isEnabled(), 60'000);
        window.expectFileDialog(window.path("game"));
        saveButton(window)->click();
        const QJsonValue game = dataIn(contents(window.path("game.html"))).value("steps")[0]["game"];
        QCOMPARE(game["positions"][game["start"].toInt()].toArray().size(), 4 + 2 * (5 + 4 + 4));
        QCOMPARE(game["tellsWinner"], false);
    }

    void thePageIsNamedAfterItsLesson()
    {
        Window window;
        window.openLesson({"../7b: ¿Quién gana? 25.12", {queensStep("One")}});
        window.trigger("Page for pupils");
        QTRY_VERIFY_WITH_TIMEOUT(saveButton(window)->isEnabled(), 60'000);
        QString suggested;
        window.expect<QFileDialog>([&](QFileDialog& dialog) {
            suggested = QFileInfo(dialog.selectedFiles().first()).fileName();
            dialog.reject();
        });
        saveButton(window)->click();
        QCOMPARE(suggested, "7b-Quién-gana-25-12.html");
    }

    void theTeacherIsToldOfPicturesAndAnswersBeforeSaving()
    {
        Window window;
        Scene huge;
        huge.queens = {{100'000, 200'000}};
        window.openLesson({"Mine", {queensStep("<b>One</b>"), queensStep("Two", Task::WinGame, huge)}});
        window.trigger("Page for pupils");
        QTRY_VERIFY_WITH_TIMEOUT(saveButton(window)->isEnabled(), 60'000);
        QCOMPARE(window.find<QListWidget>("Steps")->item(0)->text(), "1. <b>One</b>");
        QCOMPARE(window.find<QListWidget>("Steps")->item(1)->text(), "2. (only a picture) Two");
        QVERIFY(window.visibleText().contains("step 2") &&
                window.visibleText().contains("not for an examination"));
    }

    void pastedCodesFindTheirLessonAndLeadToItsHardestStep()
    {
        Window window;
        window.openLesson(shippedLesson("7-cram").value());
        window.trigger("Mark results");
        const QTableView* table = window.find<QTableView>("Results");
        const QAbstractItemModelTester tester(table->model());
        window.find<QPlainTextEdit>("Names and codes")
            ->setPlainText(sampleFile("version-1-results.csv") + "Di,\n");
        QTRY_COMPARE(table->model()->rowCount(), 4);
        QCOMPARE(table->model()->index(1, 4).data(Qt::AccessibleTextRole), "answer shown");
        QCOMPARE(table->model()->index(3, 1).data(), "There is no code.");
        window.press("&Copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Bo\tat-once\tlater"));

        window.press("Step 5");
        QCOMPARE(window.player().lesson().id, "0a-race");
        QCOMPARE(window.player().stepIndex(), 4);
        QVERIFY(window.classroom().answers().areHidden() && !table->isVisible());

        window.trigger("Mark results");
        QTRY_COMPARE(table->model()->rowCount(), 4);
        const QHeaderView* heading = table->horizontalHeader();
        QTest::mouseClick(heading->viewport(), Qt::LeftButton, {},
                          {heading->sectionViewportPosition(2) + heading->sectionSize(2) / 2, 5});
        QCOMPARE(window.player().stepIndex(), 2);
    }
};

WYTHOFF_TEST(HandoutActionsTest)
#include "HandoutActionsTest.moc"
