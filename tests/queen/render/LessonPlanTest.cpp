#include "queen/render/LessonPlan.h"
#include "queen/io/ShippedLessons.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTextDocument>

using namespace wythoff;

class LessonPlanTest : public QObject {
    Q_OBJECT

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
        const Lesson lesson{"<h1>Mine", {{"<i>Win</i>", {}, Task::WinningMove, "Ask & wait"}}, "The end"};
        const QString text = textOf(lessonPlanHtml(lesson, m_progress));
        for (const char* part :
             {"<h1>Mine", "<i>Win</i>", "Move to (10, 6) or (13, 8).", "Ask & wait", "The end"})
            QVERIFY2(text.contains(part), part);
    }

    void formulasThatBeginAlikeHaveTheirOwnAnswers()
    {
        Lesson lesson;
        for (const char* ending : {"rook", "queen"}) {
            const Variant variant = Variant::parse("formula:" + QString("i == 100 or ").repeated(6) + ending);
            lesson.steps.push_back({"Win", {variant, {{13, 9}}, {}, {}, {}, {}}, Task::WinningMove});
        }
        const QString text = textOf(lessonPlanHtml(lesson, m_progress));
        QVERIFY(text.contains("Move to (9, 9).") && text.contains("Move to (10, 6) or (13, 8)."));
    }

    void theFortyFiveMinutesCoverThreeLessonsToTheirEnds()
    {
        const std::vector<Lesson> course = shippedLessons();
        const QString text = textOf(fortyFiveMinutePlanHtml(course, m_progress));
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
