#include "gallery/print/Worksheet.h"
#include "classroom/lesson/ShippedLessons.h"
#include "common/paint/Svg.h"
#include "common/widgets/FigurePreview.h"
#include "support/GalleryWindow.h"
#include "support/NaiveGallery.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QScrollArea>

namespace wythoff::gallery {

class WorksheetTest : public QObject {
    Q_OBJECT

    /// Without its spaces, as the lines may break anywhere.
    static QStringList lettersByPage(const Figure& figure)
    {
        QStringList pages;
        for (int page = 0; page < figure.pages; ++page) {
            QString text =
                toSvg({{}, figure.size, [&](QPainter& painter, int) { figure.paint(painter, page); }});
            pages << squeezed(text.remove(QRegularExpression("<[^>]*>")));
        }
        return pages;
    }

    static QString squeezed(QString text) { return text.remove(QRegularExpression("[^A-Za-z0-9]")); }

    static Figure sheetIn(Window& window)
    {
        window.trigger("Pupils’ sheet");
        window.settle();
        const std::unique_ptr<QDialog> dialog(window.widget().findChild<QDialog*>("WorksheetDialog"));
        return static_cast<FigurePreview*>(dialog->findChild<QScrollArea*>()->widget())->figure();
    }

private slots:
    void theKeysAreTrueAndTheVersionsDiffer()
    {
        Progress progress;
        for (const char* name : {"nim", "subtract:1,2,3,4", "subtract:2,5,7", "cram", "domineering"}) {
            const GamePtr game = gameNamed(name);
            naive::Gallery naive(name);
            for (const WorksheetLevel level :
                 {WorksheetLevel::Easy, WorksheetLevel::Medium, WorksheetLevel::Hard}) {
                QSet<QString> seen;
                int lost = 0;
                for (const int version : {0, 1}) {
                    for (const Exercise& exercise : exercisesOf(*game, level, version, progress)) {
                        QStringList reached;
                        for (const Move& move : exercise.wins)
                            reached << textOf(game->after(exercise.board, Side::Left, move));
                        const QStringList best = naive.best(textOf(exercise.board), true);
                        QCOMPARE(QSet(reached.begin(), reached.end()), QSet(best.begin(), best.end()));
                        seen << textOf(exercise.board);
                        lost += best.isEmpty() ? 1 : 0;
                    }
                }
                QVERIFY2(seen.size() == 12 && lost >= 2,
                         qPrintable(QString("%1 %2 %3").arg(name).arg(seen.size()).arg(lost)));
            }
        }
    }

    void theCommandLeavesTheKeyOutUnlessItIsAskedFor()
    {
        Program program;
        QCOMPARE(
            program.shell("wythoff render worksheet --game nim -o a.pdf && grep -ac '/Type /Page$' a.pdf")
                .out,
            "2\n");
        QCOMPARE(program.shell("wythoff render worksheet --game nim --page key --level 1 -o a.svg").status,
                 0);
        QVERIFY(contents(program.path("a.svg")).contains("Answer key"));
        QVERIFY(
            program.shell("wythoff render worksheet --game coins -o a.pdf").error.contains("nim, subtract"));
        QVERIFY(
            program.shell("wythoff render worksheet --game nim --box 3 -o a.pdf").error.contains("--box"));
    }

    void renderDrawsASavedGameAndAStepOfTheGallery()
    {
        Program program;
        QCOMPARE(
            program.shell("wythoff render board " SOURCE_DIR "/tests/data/version-1-gallery.wythoff -o a.svg")
                .error,
            QString());
        QVERIFY(contents(program.path("a.svg")).contains("<title>The switching game<"));
        QCOMPARE(program
                     .shell("wythoff render board " SOURCE_DIR
                            "/tests/data/version-3.wythoff-lesson --step 3 -o b.svg")
                     .error,
                 QString());
        QVERIFY(contents(program.path("b.svg")).contains("<title>Cram<"));
        QVERIFY(toSvg({"i < 3 & j", {9, 9}, [](QPainter&, int) {}}).contains("<title>i &lt; 3 &amp; j<"));
    }

    void noBoardOnASheetShowsWhatItsStepDoes()
    {
        Window window;
        const auto sheetOf = [&](const DisplayState& state) {
            window.openLesson(
                {"Mine", {queensStep("Win", Task::WinningMove, {{}, {{7, 5}}, {}, {}, {}, state})}});
            return toImage(sheetIn(window));
        };
        QCOMPARE(sheetOf({.mode = Mode::Discover, .sieveSteps = 3, .marks = {{{1, 2}, Heat::Cold}}}),
                 sheetOf({.hideAnswers = true, .layers = plainLayers}));
    }

    void aQuestionHasWhatItAsksAboutAndNotItsAnswer()
    {
        Window window;
        const auto pageWith = [&](const char* lesson, const char* words) {
            window.openLesson(shippedLesson(lesson).value());
            return lettersByPage(sheetIn(window)).filter(squeezed(words)).value(0);
        };
        const QString table = pageWith("2-working-back", "Look at the table");
        QVERIFY(table.contains(squeezed("5 8 13 5"))); // n, x, y and y − x
        QVERIFY(!table.contains(squeezed("Click the other cold squares")) &&
                !table.contains(squeezed("7 11 18 7")));
        QVERIFY(pageWith("3-golden-ratio", "Here is y/x").contains(squeezed("pair number n")));
        const QString lastPage = pageWith("3-golden-ratio", "Work out pair 5");
        QVERIFY(!lastPage.isEmpty() && !lastPage.contains(squeezed("5 8 13 5")));
        QVERIFY(pageWith("5-grundy-values", "Where are the zeros").count(QRegularExpression("[0-9]")) > 100);
        QVERIFY(pageWith("4-fibonacci-digits", "write 6").contains(squeezed("4 101 7 1010")));
        QVERIFY(pageWith("6-beams-split", "Click the new cold squares").contains(squeezed("p = 1, q = 2")));
    }

    void everyLessonPrintsItsQuestionsAndNoAnswerOrNote()
    {
        Window window;
        for (const Lesson& lesson : shippedLessons()) {
            window.openLesson(lesson);
            const QString sheet = lettersByPage(sheetIn(window)).join("");
            QVERIFY(sheet.contains(
                squeezed(window.classroom().boards().front().rulesOf(lesson.steps.front().scene))));
            for (const LessonStep& step : lesson.steps) {
                QVERIFY2(step.task == Task::None || sheet.contains(squeezed(step.caption)),
                         qPrintable(step.caption));
                for (const QString& secret : {step.answer, step.notes})
                    QVERIFY2(secret.size() < 12 || !sheet.contains(squeezed(secret)), qPrintable(secret));
            }
        }
    }
};

WYTHOFF_TEST(WorksheetTest)

} // namespace wythoff::gallery

#include "WorksheetTest.moc"
