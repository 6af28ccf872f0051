#include "classroom/print/LessonPlan.h"
#include "classroom/lesson/ShippedLessons.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTextDocument>

using namespace wythoff;

class LessonPlanTest : public QObject {
    Q_OBJECT

    Models m_models;
    Progress m_progress;

    static QString textOf(const QString& html)
    {
        QTextDocument document;
        document.setHtml(html);
        return document.toPlainText();
    }

private slots:
    void aPlanHasTheAnswersAndKeepsTextAsText()
    {
        const Lesson lesson{
            "<h1>Mine", {{"<i>Win</i>", toJson(Scene()), Task::WinningMove, "Ask & wait"}}, "The end"};
        const QString text = textOf(lessonPlanHtml(lesson, m_models.classroom.boards(), m_progress));
        for (const char* part :
             {"<h1>Mine", "<i>Win</i>", "Move to (10, 6) or (13, 8).", "Ask & wait", "The end"})
            QVERIFY2(text.contains(part), part);
    }

    /// 3 ⊕ 4 ⊕ 5 is 2, and only the first pile has that bit.
    void aPlanSolvesTheGallerysTasks()
    {
        const Lesson lesson{"Nim",
                            {{.caption = "Win",
                              .scene = {{"game", "nim"}, {"start", "3,4,5"}},
                              .task = Task::WinningMove,
                              .page = "gallery"}}};
        QVERIFY(textOf(lessonPlanHtml(lesson, m_models.classroom.boards(), m_progress))
                    .contains("2 from pile 1"));
    }

    void formulasThatBeginAlikeHaveTheirOwnAnswers()
    {
        Lesson lesson;
        for (const char* ending : {"rook", "queen"}) {
            const Variant variant = Variant::parse("formula:" + QString("i == 100 or ").repeated(6) + ending);
            lesson.steps.push_back(
                queensStep("Win", Task::WinningMove, {variant, {{13, 9}}, {}, {}, {}, {}}));
        }
        const QString text = textOf(lessonPlanHtml(lesson, m_models.classroom.boards(), m_progress));
        QVERIFY(text.contains("Move to (9, 9).") && text.contains("Move to (10, 6) or (13, 8)."));
    }

    void theFortyFiveMinutesCoverThreeLessonsToTheirEnds()
    {
        const std::vector<Lesson> all = shippedLessons();
        const std::vector course(all.begin() + 2, all.end());
        const QString text = textOf(fortyFiveMinutePlanHtml(course, m_models.classroom.boards(), m_progress));
        for (const Lesson& lesson : {course[0], course[1], course[2]}) {
            QVERIFY(text.contains(lesson.title + ", steps 1 to"));
            QVERIFY(text.contains(QRegularExpression(lesson.title + R"(, steps \d+ to )" +
                                                     QString::number(lesson.steps.size()) + "\\b")));
            QVERIFY(text.contains(lesson.steps.back().notes));
        }
    }
};

WYTHOFF_TEST(LessonPlanTest)
#include "LessonPlanTest.moc"
