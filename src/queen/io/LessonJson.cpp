#include "queen/io/LessonJson.h"

namespace wythoff {

namespace {

const QStringList taskNames{"none", "winning-move", "win-game", "mark-cold", "guess-slope"};

} // namespace

QJsonObject toJson(const Lesson& lesson)
{
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject json{{"caption", step.caption}, {"scene", toJson(step.scene)}};
        if (step.task != Task::None)
            json["task"] = taskNames[static_cast<int>(step.task)];
        steps.append(json);
    }
    return {{"title", lesson.title}, {"steps", steps}};
}

Lesson readLesson(const JsonValue& json, Progress& progress)
{
    Lesson lesson{json["title"].text(), {}};
    for (const JsonValue& item : json["steps"].items(2 * mostLessonSteps)) {
        progress.checkpoint();
        const Task task =
            item["task"].exists() ? static_cast<Task>(item["task"].choice(taskNames)) : Task::None;
        lesson.steps.push_back({item["caption"].text(), readScene(item["scene"]), task});
        if (const QString objection = taskObjection(lesson.steps.back()); !objection.isEmpty())
            item["task"].refuse(objection);
    }
    return lesson;
}

} // namespace wythoff
