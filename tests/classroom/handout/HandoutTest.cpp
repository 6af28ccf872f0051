#include "support/Checks.h"
#include "support/Handouts.h"
#include "support/Models.h"
#include "support/Program.h"
#include "support/Suite.h"

using namespace wythoff;

/// tests/browser/ plays the pages.
class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void theNotesAreNeverInThePage()
    {
        LessonStep step = queensStep("Seen", Task::TypeNumber);
        step.number = "7";
        const QString plain = pageOf({"Title", {step}});
        step.notes = "For the teacher alone";
        QCOMPARE(pageOf({"Title", {step}}), plain);
    }

    void aLessonsTextsStayText()
    {
        const QString text = "</script></title><img src=x> \"&amp; %1 %12 <!--";
        LessonStep step = queensStep(text, Task::Choose);
        step.choices = QStringList{text, "b"};
        step.answer = text;
        const QString page = pageOf({text, {step}, text});
        QVERIFY(!page.contains("<img") && !page.contains("<!--"));
        QCOMPARE(page.count("</script>"), 2);
        QCOMPARE(page.count(text.toHtmlEscaped()),
                 5); // The title twice, the caption, the choice and the summary.
        QCOMPARE(dataIn(page).value("steps")[0]["answer"], text);
    }

    void theStepsThatAreOnlyPicturesAreNamed()
    {
        Scene huge;
        huge.queens = {{100'000, 200'000}};
        Progress progress;
        const Handout handout(
            {"", {queensStep(""), queensStep("", Task::WinGame, huge), queensStep("", Task::None, huge)}},
            testWings(), progress);
        QVERIFY2(handout.remark().contains("2, 3"), qPrintable(handout.remark()));
    }

    void soAreTasksThatCannotBeWon()
    {
        Scene cold;
        cold.queens = {{5, 3}};
        Progress progress;
        const Handout handout({"",
                               {queensStep("", Task::WinGame), queensStep("", Task::WinGame, cold),
                                queensStep("", Task::WinningMove, cold)}},
                              testWings(), progress);
        QVERIFY2(handout.remark().contains("step 2, 3, as no move wins"), qPrintable(handout.remark()));
    }

    void theCommandRefusesWithTheCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no lesson") << "render handout -o a.html"
                                   << "Name one lesson";
        QTest::newRow("no such number") << "render handout 11 -o a.html"
                                        << "from 1 to 10";
        QTest::newRow("ending") << "render handout 1 -o a.pdf"
                                << "use .html";
        QTest::newRow("page") << "render handout chess -o a.html"
                              << "steps[0].page";
        QTest::newRow("no steps") << "render handout empty -o a.html"
                                  << "1 to 100 steps";
        QTest::newRow("no list") << "mark 1"
                                 << "--input";
        QTest::newRow("no task") << "mark empty --input -"
                                 << "no task";
    }

    void theCommandRefusesWithTheCause()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        Program program;
        const QByteArray head = R"({"format": "wythoff-lesson", "version": 3, "title": "", "steps": [)";
        writeAtomically(program.path("empty"), head + "]}");
        writeAtomically(program.path("chess"), head + R"({"caption": "", "page": "chess", "scene": {}}]})");
        const Program::Result result = program.shell("wythoff " + command);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.error.contains(cause), qPrintable(result.error));
        QVERIFY(!QFile::exists(program.path("a.html")));
    }

    void aSavedGameOfEitherWingBecomesAPage()
    {
        Program program;
        for (const QString& name : QStringList{"version-2.wythoff", "version-2-gallery.wythoff"}) {
            QCOMPARE(
                program.shell("wythoff render handout '" SOURCE_DIR "/tests/data/" + name + "' -o a.html")
                    .status,
                0);
            const QJsonValue game = dataIn(contents(program.path("a.html"))).value("steps")[0]["game"];
            QVERIFY(game["moves"].toArray().size() > 1);
            QCOMPARE(game["tellsWinner"], false);
        }
    }
};

WYTHOFF_TEST(HandoutTest)
#include "HandoutTest.moc"
