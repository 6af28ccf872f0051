#include "queen/io/ProgressJson.h"

#include "queen/scene/Lesson.h"

namespace wythoff {
namespace {

QJsonObject taskToJson(const TaskState& task)
{
    return {{"reply", task.reply}, {"checked", task.isChecked}, {"answerShown", task.isAnswerShown}};
}

TaskState readTaskState(const JsonField& json)
{
    return {json["reply"].text(), json["checked"].flag(), json["answerShown"].flag()};
}

} // namespace

QJsonObject toJson(const Situation& situation)
{
    return {{"game", toJson(situation.game)},
            {"scene", toJson(situation.scene)},
            {"shownLayers", situation.shownLayers.toInt()}};
}

Situation readSituation(const JsonField& json, Progress& progress)
{
    return {readGame(json["game"], progress), readScene(json["scene"]),
            Layers::fromInt(json["shownLayers"].integer(0, 1 << 16))};
}

QJsonObject toJson(const LessonProgress& kept)
{
    QJsonArray steps;
    for (const StepWork& work : kept.work) {
        QJsonObject json = toJson(work.situation);
        json["lesson"] = work.lessonId;
        json["step"] = work.step;
        json["task"] = taskToJson(work.task);
        steps.append(json);
    }
    QJsonObject json{{"work", steps}, {"task", taskToJson(kept.task)}, {"atSummary", kept.isAtSummary}};
    if (kept.before)
        json["before"] = toJson(*kept.before);
    return json;
}

LessonProgress readLessonProgress(const JsonField& json, Progress& progress)
{
    LessonProgress kept{.task = readTaskState(json["task"]), .isAtSummary = json["atSummary"].flag()};
    if (json["before"].exists())
        kept.before = readSituation(json["before"], progress);
    for (const JsonField& work : json["work"].items(2 * mostLessonSteps))
        kept.work.push_back({work["lesson"].text(), work["step"].integer(0, 2 * mostLessonSteps),
                             readSituation(work, progress), readTaskState(work["task"])});
    return kept;
}

} // namespace wythoff
