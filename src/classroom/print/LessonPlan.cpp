#include "classroom/print/LessonPlan.h"

#include "classroom/lesson/TaskModel.h"
#include "common/text/NumberText.h"
#include "common/text/PlainText.h"

#include <map>

namespace wythoff {
namespace {

struct PlanWords {
    Q_DECLARE_TR_FUNCTIONS(PlanWords)
};

QString escaped(const QString& text)
{
    return captionToShow(text).toHtmlEscaped().replace(u'\n', "<br>");
}

QString direction()
{
    return isRightToLeftLanguage() ? QStringLiteral(" dir=rtl") : QString();
}

QString element(const QString& tag, const QString& text)
{
    return u'<' + tag + direction() + u'>' + escaped(text) + "</" + tag + u'>';
}

/// The first row is the heading. Widths are in percent.
QString table(const QList<QStringList>& rows, const QList<int>& widths)
{
    QString html = "<table border=1 cellspacing=0 cellpadding=5 width=100% style='border-collapse: collapse; "
                   "border-color: gray'>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        html += row == 0 ? "<thead><tr>" : "<tr>";
        for (qsizetype place = 0; place < widths.size(); ++place) {
            const qsizetype column =
                isRightToLeftLanguage() ? widths.size() - 1 - place : place; // Qt mirrors no table.
            html += QStringLiteral("<td width=%1%").arg(widths[column]) +
                    (row == 0 ? " style='font-weight: bold'>" : ">") + element("p", rows[row][column]) +
                    "</td>";
        }
        html += row == 0 ? "</tr></thead>" : "</tr>";
    }
    return html + "</table>";
}

} // namespace

QString lessonPlanHtml(const Lesson& lesson, const Boards& boards, Progress& progress, int firstNumber)
{
    QMap<QString, LessonBoard::Answerer> answerers;
    for (const LessonBoard* board : boards.all())
        answerers[board->page()] = board->answerer();
    QList<QStringList> rows{{QStringLiteral("#"), PlanWords::tr("The class sees"),
                             PlanWords::tr("Expected answer"), PlanWords::tr("Notes")}};
    for (const LessonStep& step : lesson.steps) {
        QString caption = step.caption;
        if (step.task == Task::Choose)
            caption += "\n• " + step.choices.join("\n• ");
        rows << QStringList{QString::number(firstNumber++), caption.replace("\n\n", "\n"),
                            step.task == Task::None || !writtenAnswer(step).isEmpty()
                                ? writtenAnswer(step)
                                : answerers[step.page](step, progress),
                            step.notes};
    }
    QString html = element("h2", lesson.title) + table(rows, {5, 37, 28, 30});
    if (!lesson.summary.isEmpty())
        html += element("h3", PlanWords::tr("Summary")) + element("p", lesson.summary);
    return html;
}

QString fortyFiveMinutePlanHtml(const std::vector<Lesson>& course, const Boards& boards, Progress& progress)
{
    const auto steps = [&](int lesson, int first, int last) {
        return PlanWords::tr("%1, steps %2 to %3")
            .arg(course.at(lesson - 1).title, QString::number(first), QString::number(last));
    };
    const auto minutes = [](int from, int to) {
        return leftToRight(QStringLiteral("%1–%2").arg(from).arg(to));
    };
    const QList<QStringList> rows{
        {PlanWords::tr("Minutes"), PlanWords::tr("The class"), PlanWords::tr("On the screen")},
        {minutes(0, 8), PlanWords::tr("learns the rules, and plays in pairs with a coin"), steps(1, 1, 3)},
        {minutes(8, 14), PlanWords::tr("finds that the piles are the same game, and plays the computer"),
         steps(1, 4, 7)},
        {minutes(14, 23), PlanWords::tr("works back from the corner, and marks cold squares"),
         steps(2, 1, 4)},
        {minutes(23, 31), PlanWords::tr("runs the sieve, and looks for patterns in the table"),
         steps(2, 5, 8)},
        {minutes(31, 38), PlanWords::tr("guesses the slope, and meets the golden ratio"), steps(3, 1, 7)},
        {minutes(38, 45), PlanWords::tr("sees why, and wins with the formula"), steps(3, 8, 14)}};
    QString html = element("h1", PlanWords::tr("A 45-minute lesson")) +
                   element("p", PlanWords::tr("Each pair of pupils needs a coin and a printed board, and "
                                              "each pupil a worksheet (File › Worksheet). "
                                              "Start lesson 3 and press F11. From then on Page Down does "
                                              "whatever comes next, and Page Up goes back.")) +
                   table(rows, {12, 48, 40});
    for (std::size_t lesson = 0; lesson < 3; ++lesson)
        html += "<div style='page-break-before: always'>" +
                lessonPlanHtml(course.at(lesson), boards, progress) + "</div>";
    return html;
}

} // namespace wythoff
