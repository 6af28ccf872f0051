#include "queen/render/LessonPlan.h"
#include "queen/io/ShippedLessons.h"
#include "support/Suite.h"

#include <QRegularExpression>
#include <QTextDocument>

using namespace wythoff;

class LessonPlanTest : public QObject {
    Q_OBJECT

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
        const QString text = textOf(lessonPlanHtml(lesson));
        for (const char* part :
             {"<h1>Mine", "<i>Win</i>", "Move to (10, 6) or (13, 8).", "Ask & wait", "The end"})
            QVERIFY2(text.contains(part), part);
    }

    void theFortyFiveMinutesCoverThreeLessonsToTheirEnds()
    {
        const std::vector<Lesson> course = shippedLessons();
        const QString text = textOf(fortyFiveMinutePlanHtml(course));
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
