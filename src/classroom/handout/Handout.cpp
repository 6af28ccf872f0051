#include "classroom/handout/Handout.h"

#include "classroom/handout/GameTable.h"
#include "classroom/handout/PageFrame.h"
#include "classroom/handout/PageWords.h"
#include "classroom/lesson/LessonJson.h"
#include "classroom/lesson/TaskModel.h"
#include "classroom/lesson/TypedNumber.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"

#include <algorithm>

namespace wythoff {

namespace {

/// How many moves a step's table may hold. A page with one step has room for more.
constexpr int mostMovesInStep = 30'000;
constexpr int mostMovesInGame = 150'000;

QString paragraph(const char* kind, const QString& text)
{
    return QStringLiteral("<p class=\"%1\" dir=\"auto\">%2</p>").arg(kind, pageText(text));
}

QString tableMarkup(const QList<QStringList>& rows)
{
    QString html;
    for (const QStringList& row : rows) {
        const QString cell = html.isEmpty() ? "<th>%1</th>" : "<td>%1</td>";
        html += "<tr>";
        for (const QString& text : row)
            html += cell.arg(pageText(text));
    }
    return rows.isEmpty()
               ? html
               : "<div class=\"table\" dir=\"ltr\" tabindex=\"0\"><table>" + html + "</table></div>";
}

QJsonObject marksData(const PageMarks& marks, const QSizeF& size, ShapeBook& book)
{
    QJsonArray squares;
    for (const PageMarks::Square& square : marks.squares)
        squares.append(QJsonArray{book.addSpot(square.spot), square.isCold ? 1 : 0,
                                  static_cast<int>(square.given), square.winningMove});
    QJsonArray signs;
    for (const Painting& sign : marks.signs)
        signs.append(book.placedShapes(size, sign));
    return {{"squares", squares}, {"signs", signs}};
}

QJsonObject slopeData(const PageSlope& slope)
{
    QJsonArray slopes;
    std::copy(slope.slopes.begin(), slope.slopes.end(), std::back_inserter(slopes));
    return {{"area", QJsonArray{slope.area.x(), slope.area.y(), slope.area.width(), slope.area.height()}},
            {"guess", slope.guess},
            {"slopes", slopes},
            {"tolerance", slope.tolerance}};
}

/// What needs no game.
QJsonObject taskData(const LessonStep& step, const PageStep& page, const QSizeF& size, ShapeBook& book)
{
    QJsonObject data{{"task", taskName(step.task)}};
    if (step.task == Task::Choose)
        data["rightChoice"] = step.rightChoice;
    if (step.task == Task::TypeNumber) {
        const Decimal expected = expectedNumber(step.number);
        data["number"] = QJsonObject{{"digits", QString::fromStdString(expected.digits.get_str())},
                                     {"places", expected.places}};
    }
    if (page.marks)
        data["marks"] = marksData(*page.marks, size, book);
    if (page.slope)
        data["slope"] = slopeData(*page.slope);
    if (page.explainedPieces)
        data["explained"] = book.placedShapes(size, page.explainedPieces);
    QJsonArray readings;
    for (const PageSpot& spot : page.readings)
        readings << book.addSpot(spot);
    data["readings"] = readings;
    return data;
}

} // namespace

Handout::Handout(const Lesson& lesson, const HandoutWings& wings, Progress& progress) : m_title(lesson.title)
{
    const int steps = static_cast<int>(lesson.steps.size());
    if (steps == 0 || steps > mostHandoutSteps)
        throw InputError(PageWords::tr("A page holds 1 to %1 steps, and this lesson has %2.")
                             .arg(mostHandoutSteps)
                             .arg(steps));
    std::optional<PagePicture> closing;
    for (const LessonStep& step : lesson.steps) {
        const HandoutWing wing = wings[step.page];
        addStep(step, wing, steps == 1 ? mostMovesInGame : mostMovesInStep, progress);
        if (!closing && wing.closingPicture)
            closing = wing.closingPicture(step, progress);
        progress.report(static_cast<double>(m_steps.size()) / steps);
    }
    const ResultCode code(lesson, wings);
    if (steps > 1 || !code.steps().isEmpty() || !lesson.summary.isEmpty())
        m_ending = "<section id=\"end\" hidden><div class=\"ask\"><h2>" + PageWords::tr("The end") +
                   "</h2></div><div class=\"views reward\"><div class=\"view\">" +
                   (closing ? svgOf(*closing, "board") : QString()) + "</div></div><div class=\"work\">" +
                   paragraph("summary reward", lesson.summary) + "</div></section>";
    QJsonObject data = m_book.toJson();
    data["steps"] = std::exchange(m_stepData, {});
    data["code"] = code.toJson();
    data["words"] = PageWords::forScript();
    m_data = QJsonDocument(data).toJson(QJsonDocument::Compact);
}

void Handout::addStep(const LessonStep& step, const HandoutWing& wing, int mostMoves, Progress& progress)
{
    Step& added = m_steps.emplaceBack(Step{step.caption, wing.show(step, progress)});
    PageStep& page = added.page;
    m_choices << (step.task == Task::Choose ? step.choices : QStringList());
    for (const PageView& view : page.views)
        added.boards << (view.board ? svgOf(*view.board, "board", page.pieces) : QString());

    const QSizeF size = page.views.first().board ? page.views.first().board->size : QSizeF();
    QJsonObject data = taskData(step, page, size, m_book);
    const std::optional<GameTree> tree =
        page.game ? GameTree::of(*page.game, step.task, mostMoves, progress) : std::nullopt;
    if (tree)
        data["game"] = gameTable(*page.game, *tree, size, m_book, progress);
    const bool lacksTask = (step.isDoneByMoves() && !tree) || (step.task == Task::MarkCold && !page.marks) ||
                           (step.task == Task::GuessSlope && !page.slope);
    added.isPictureOnly = lacksTask || (page.game && !tree);
    added.isLost = tree && tree->nodes().back().winner != static_cast<Winner>(tree->pupil()) &&
                   (step.task == Task::WinningMove ||
                    (step.task == Task::WinGame && page.game->players.isYou(tree->pupil()) &&
                     page.game->players.skill == Skill::Perfect));
    added.needsPaper = lacksTask || (added.isPictureOnly && step.task == Task::None);
    page.game.reset(); // It holds the solver's tables.

    QString answer = writtenAnswer(step);
    if (answer.isEmpty() && step.task != Task::None && !(step.isDoneByMoves() && tree))
        answer = wing.makeAnswerer()(step, progress);
    data["answer"] = captionToShow(answer);
    data["explainsAnswer"] = !step.answer.isEmpty();
    data["lacksTask"] = lacksTask;
    m_stepData << data;
}

QString Handout::svgOf(const PagePicture& picture, const char* kind, const Painting& pieces)
{
    const QString backdrop = m_book.backdrop(picture.size, picture.paint);
    return QStringLiteral("<svg class=\"%1\" viewBox=\"0 0 %2 %3\" role=\"img\" aria-label=\"%4\">"
                          "<g aria-hidden=\"true\">%5<g class=\"pieces\">%6</g></g></svg>")
        .arg(kind, QString::number(picture.size.width()), QString::number(picture.size.height()),
             pageText(picture.description), backdrop, m_book.markup(picture.size, pieces));
}

QString Handout::remark() const
{
    const auto numbersOf = [this](bool Step::*applies) {
        QStringList numbers;
        for (qsizetype index = 0; index < m_steps.size(); ++index) {
            if (m_steps[index].*applies)
                numbers << QString::number(index + 1);
        }
        return numbers.join(", ");
    };
    QStringList sentences;
    if (const QString numbers = numbersOf(&Step::isPictureOnly); !numbers.isEmpty())
        sentences
            << (m_steps.size() == 1
                    ? PageWords::tr(
                          "This is too large to be played on the page, so it is only a picture there. "
                          "Try a smaller position.")
                    : PageWords::tr(
                          "Too large to be played on the page, and so only a picture with its question: "
                          "step %1.")
                          .arg(numbers));
    if (const QString numbers = numbersOf(&Step::isLost); !numbers.isEmpty())
        sentences
            << PageWords::tr("No pupil can do the task of step %1, as no move wins there.").arg(numbers);
    return sentences.join(u' ');
}

bool Handout::drawNextChart()
{
    for (Step& step : m_steps) {
        while (step.charts.size() < step.page.views.size()) {
            const std::optional<PagePicture>& chart = step.page.views[step.charts.size()].chart;
            step.charts << (chart ? svgOf(*chart, "chart") : QString());
            if (chart)
                return true;
        }
    }
    return false;
}

QString Handout::stepMarkup(qsizetype index) const
{
    const Step& step = m_steps[index];
    QString html = "<section class=\"step\"><div class=\"ask\">";
    if (m_steps.size() > 1)
        html += "<h2>" + PageWords::tr("Step %1 of %2").arg(index + 1).arg(m_steps.size()) + "</h2>";
    html += paragraph("caption", step.caption) + "</div><div class=\"views\">";
    for (qsizetype view = 0; view < step.page.views.size(); ++view)
        html += "<div class=\"view\">" + step.boards[view] + step.charts[view] +
                tableMarkup(step.page.views[view].table) + "</div>";
    html += "</div><div class=\"work\"><ul class=\"choices\">";
    for (const QString& choice : m_choices[index])
        html += "<li dir=\"auto\">" + pageText(choice) + "</li>";
    html += "</ul>";
    if (step.needsPaper)
        html += paragraph("note", PageWords::tr("This board is only a picture. Play it on paper."));
    if (step.page.rules != step.caption)
        html +=
            QStringLiteral("<details class=\"rules\"%1><summary>").arg(step.page.isMisere ? " open" : "") +
            PageWords::tr("Rules") + "</summary>" + paragraph("note", step.page.rules) + "</details>";
    return html + "</div></section>\n";
}

QByteArray Handout::html()
{
    while (drawNextChart()) {
    }
    QString sections;
    for (qsizetype index = 0; index < m_steps.size(); ++index)
        sections += stepMarkup(index);
    return framedPage(m_title, sections + m_ending, m_book, m_data);
}

} // namespace wythoff
