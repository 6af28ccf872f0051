#include "queen/scene/Lesson.h"

namespace wythoff {

QString taskObjection(const LessonStep& step)
{
    const std::optional<Region>& view = step.scene.view;
    if (step.task == Task::MarkCold && (!view || std::max(view->width(), view->height()) > widestMarkingTask))
        return QCoreApplication::translate("Lesson",
                                           "Marking cold squares needs a view of at most %1 squares across.")
            .arg(widestMarkingTask);
    return {};
}

void equipForTask(LessonStep& step)
{
    Staging& staging = step.scene.staging;
    if (step.task == Task::GuessSlope) {
        staging.panel = Panel::Chart;
        staging.chart = ChartKind::Positions;
        staging.guessedSlope = staging.guessedSlope.value_or(1);
    } else if (step.task != Task::None) {
        staging.mode = step.task == Task::MarkCold ? Mode::Discover : Mode::Play;
    }
}

} // namespace wythoff
