#include "queen/scene/Lesson.h"

#include "common/text/InputError.h"
#include "queen/scene/TypedNumber.h"

namespace wythoff {

QString taskObjection(const LessonStep& step)
{
    const std::optional<Region>& view = step.scene.view;
    if (step.task == Task::MarkCold && (!view || std::max(view->width(), view->height()) > widestMarkingTask))
        return QCoreApplication::translate("Lesson",
                                           "Marking cold squares needs a view of at most %1 squares across.")
            .arg(widestMarkingTask);
    if (step.task == Task::Choose && (step.choices.size() < 2 || step.choices.size() > mostChoices))
        return QCoreApplication::translate("Lesson", "Give from 2 to %1 answers to choose from.")
            .arg(mostChoices);
    if (step.task == Task::Choose &&
        std::any_of(step.choices.begin(), step.choices.end(),
                    [](const QString& choice) { return choice.size() > longestChoice; }))
        return QCoreApplication::translate("Lesson", "An answer to choose holds at most %1 characters.")
            .arg(longestChoice);
    if (step.task == Task::Choose && (step.rightChoice < 0 || step.rightChoice >= step.choices.size()))
        return QCoreApplication::translate("Lesson", "The right answer must be one of the choices.");
    try {
        if (step.task == Task::TypeNumber)
            isExpectedNumber(step.number, step.number);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

void equipForTask(LessonStep& step)
{
    DisplayState& display = step.scene.display;
    if (step.task == Task::GuessSlope) {
        display.panel = Panel::Chart;
        display.chart = ChartKind::Positions;
        display.guessedSlope = display.guessedSlope.value_or(1);
        if (display.subject == ShownPart::Caption)
            display.subject = ShownPart::Panel;
    } else if (step.task == Task::MarkCold) {
        display.mode = Mode::Discover;
        display.subject = ShownPart::Board;
    } else if (step.task == Task::WinningMove || step.task == Task::WinGame) {
        display.mode = Mode::Play;
        display.layers |= Layer::Queens;
        if (display.subject == ShownPart::Panel || display.subject == ShownPart::Caption)
            display.subject = ShownPart::Board;
    }
}

void hideAnswersForTask(LessonStep& step)
{
    DisplayState& display = step.scene.display;
    display.hideAnswers = true;
    display.layers &= plainLayers;
    if (step.task == Task::GuessSlope)
        display.layers |= Layer::ColdSquares;
}

} // namespace wythoff
