#include "classroom/print/LessonSheet.h"

#include "common/text/PlainText.h"

#include <QFontMetricsF>

namespace wythoff {

namespace {

constexpr QSizeF stepPictureSize(290, 200);
constexpr double besidePicture = stepPictureSize.width() + 20;
constexpr double sheetHeadHeight = 86;

struct SheetWords {
    Q_DECLARE_TR_FUNCTIONS(SheetWords)
};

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
    if (step.task == Task::MarkCold)
        question.text += "\n\n" + SheetWords::tr("On paper, circle the cold squares.");
    if (step.task == Task::GuessSlope)
        question.text += "\n\n" + SheetWords::tr("On paper, draw the line with a ruler.");
    if (step.task == Task::Choose) {
        question.text += "\n\n☐ " + step.choices.join("\n☐ ");
        question.lines = 0;
    } else if (step.task == Task::MarkCold || step.task == Task::GuessSlope ||
               (step.task == Task::None && step.answer.isEmpty())) {
        question.lines = 0;
    }
    const double text =
        QFontMetricsF(Look().font()).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, question.text).height();
    question.height =
        std::max({stepPictureSize.height(), picture.size.height(), text + 30 * question.lines + 10}) + 16;
    return question;
}

void paintPicture(QPainter& painter, const Figure& picture, const QPointF& corner, double scale)
{
    painter.save();
    painter.translate(corner);
    painter.scale(scale, scale);
    picture.paint(painter, 0);
    painter.restore();
}

void writeBesidePicture(SheetWriter& sheet, const SheetQuestion& question)
{
    const double top = sheet.room.top();
    paintPicture(sheet.painter, question.picture, {sheet.room.right() - stepPictureSize.width(), top}, 1);
    sheet.paragraph(question.text, besidePicture);
    sheet.lines(question.lines, besidePicture);
    sheet.room.setTop(top + question.height);
}

/// For a question that has the page to itself.
void writeAbovePicture(SheetWriter& sheet, const SheetQuestion& question)
{
    sheet.paragraph(question.text);
    sheet.lines(question.lines);
    sheet.take(20);
    const QSizeF size = question.picture.size;
    const double scale = std::min(2.2, sheet.room.height() / size.height());
    paintPicture(sheet.painter, question.picture,
                 {sheet.room.center().x() - scale * size.width() / 2, sheet.room.top()}, scale);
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
    // Of the present page.
    QList<QJsonObject> taskScenes;
    bool hasResults = false;
    for (LessonStep step : steps) {
        const LessonBoard& board = boards.named(step.page);
        const QString rules = board.rulesOf(step.scene);
        step.scene =
            board.sceneFor(step, board.showsResults(step.scene) ? std::nullopt : std::optional(true));
        const SheetQuestion question =
            questionOf(step, firstNumber++, std::exchange(toldRules, rules) == rules ? QString() : rules,
                       pictureOf(step, stepPictureSize, {Theme::print(), 10}), room.width() - besidePicture);
        const bool showsResults = board.showsResults(step.scene);
        const bool mayLeak = showsResults ? taskScenes.count(step.scene) < taskScenes.size()
                                          : hasResults && step.task != Task::None;
        if (question.height > left || mayLeak) {
            pages.emplace_back();
            left = room.height();
            taskScenes.clear();
            hasResults = false;
        }
        hasResults = hasResults || showsResults;
        if (step.task != Task::None)
            taskScenes << step.scene;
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
            for (const SheetQuestion& question : pages.at(page))
                pages.at(page).size() == 1 ? writeAbovePicture(sheet, question)
                                           : writeBesidePicture(sheet, question);
        });
}

} // namespace wythoff
