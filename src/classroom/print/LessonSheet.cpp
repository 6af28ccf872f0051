#include "classroom/print/LessonSheet.h"

#include "common/text/PlainText.h"

#include <QFontMetricsF>

namespace wythoff {

namespace {

constexpr QSizeF stepPictureSize(290, 200);
constexpr double besidePicture = stepPictureSize.width() + 20;
constexpr double sheetHeadHeight = 86;

struct SheetQuestion {
    QString text;
    int lines;
    Figure picture;
    double height = 0;
};

SheetQuestion questionOf(const LessonStep& step, int number, const QString& rules, const Figure& picture,
                         double width)
{
    constexpr int longest = 1200; // What a page holds beside a picture.
    const QString caption = withPlainBreaks(step.caption).simplified();
    SheetQuestion question{
        QStringLiteral("%1. %2").arg(QString::number(number),
                                     caption.size() > longest ? caption.left(longest) + u'…' : caption),
        3, picture};
    if (!rules.isEmpty())
        question.text.prepend(rules.left(600) + "\n\n");
    if (step.task == Task::Choose) {
        question.text += "\n\n☐ " + step.choices.join("\n☐ ");
        question.lines = 0;
    } else if (step.task == Task::MarkCold || step.task == Task::GuessSlope ||
               (step.task == Task::None && step.answer.isEmpty())) {
        question.lines = 0;
    }
    const double text =
        QFontMetricsF(Look().font()).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, question.text).height();
    question.height = std::max(stepPictureSize.height(), text + 30 * question.lines + 10) + 16;
    return question;
}

} // namespace

std::vector<LessonStep> stepsForPupils(const Lesson& lesson)
{
    std::vector<LessonStep> steps = lesson.steps;
    std::erase_if(steps,
                  [](const LessonStep& step) { return step.task == Task::None && step.answer.isEmpty(); });
    return steps.empty() ? lesson.steps : steps;
}

Figure lessonSheet(const QString& title, const std::vector<LessonStep>& steps, int firstNumber,
                   QPageSize::PageSizeId paper, const Boards& boards, const StepPicture& pictureOf)
{
    const QRectF room = SheetWriter::roomOn(paper);
    std::vector<std::vector<SheetQuestion>> pages(1);
    double left = room.height() - sheetHeadHeight;
    QString toldRules;
    for (LessonStep step : steps) {
        const LessonBoard& board = boards.named(step.page);
        const QString rules = board.rulesOf(step.scene);
        step.scene = board.sceneFor(step, true);
        const SheetQuestion question =
            questionOf(step, firstNumber++, std::exchange(toldRules, rules) == rules ? QString() : rules,
                       pictureOf(step, stepPictureSize, {Theme::print(), 10}), room.width() - besidePicture);
        if (question.height > left) {
            pages.emplace_back();
            left = room.height();
        }
        left -= pages.back().emplace_back(question).height;
    }
    return SheetWriter::figure(
        title, paper, static_cast<int>(pages.size()), [=](QPainter& painter, int page) {
            SheetWriter sheet(painter, paper);
            if (page == 0) {
                const QFont font = sheet.look.font(1.7, true);
                sheet.text(QFontMetricsF(font).elidedText(title.left(200).simplified(), Qt::ElideRight,
                                                          room.width()),
                           font, 14);
                sheet.nameLine();
                sheet.room.setTop(room.top() + sheetHeadHeight);
            }
            for (const SheetQuestion& question : pages.at(page)) {
                const double top = sheet.room.top();
                painter.save();
                painter.translate(room.right() - stepPictureSize.width(), top);
                question.picture.paint(painter, 0);
                painter.restore();
                sheet.paragraph(question.text, besidePicture);
                sheet.lines(question.lines, besidePicture);
                sheet.room.setTop(top + question.height);
            }
        });
}

} // namespace wythoff
