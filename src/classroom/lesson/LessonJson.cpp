#include "classroom/lesson/LessonJson.h"

#include <QJsonArray>

namespace wythoff {
namespace {

const QStringList taskNames{"none",        "winning-move", "win-game", "mark-cold",
                            "guess-slope", "type-number",  "choose"};

void writeIfAny(QJsonObject& json, const char* key, const QString& text)
{
    if (!text.isEmpty())
        json[QLatin1String(key)] = text;
}

QJsonObject stepToJson(const LessonStep& step)
{
    QJsonObject json{{"caption", step.caption}, {"page", step.page}, {"scene", step.scene}};
    if (step.task != Task::None)
        json["task"] = taskName(step.task);
    writeIfAny(json, "notes", step.notes);
    writeIfAny(json, "answer", step.answer);
    writeIfAny(json, "number", step.number);
    writeIfAny(json, "id", step.id);
    if (!step.choices.isEmpty()) {
        json["choices"] = QJsonArray::fromStringList(step.choices);
        json["rightChoice"] = step.rightChoice + 1;
    }
    return json;
}

LessonStep readStep(const JsonField& json)
{
    const Task task = json["task"].exists() ? static_cast<Task>(json["task"].choice(taskNames)) : Task::None;
    LessonStep step{json["caption"].text(), json["scene"].object(), task, json["notes"].textIfAny(),
                    json["answer"].textIfAny()};
    step.page = json["page"].exists() ? json["page"].text() : firstPage;
    step.id = json["id"].textIfAny();
    if (task == Task::TypeNumber || json["number"].exists())
        step.number = json["number"].text();
    for (const JsonField& choice : json["choices"].items(mostChoices))
        step.choices << choice.text();
    if (!step.choices.isEmpty())
        step.rightChoice = json["rightChoice"].integer(1, static_cast<int>(step.choices.size())) - 1;
    if (const QString objection = replyObjection(step); !objection.isEmpty())
        json["task"].refuse(objection);
    return step;
}

} // namespace

QString taskName(Task task)
{
    return taskNames[static_cast<int>(task)];
}

QJsonObject toJson(const Lesson& lesson)
{
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps)
        steps.append(stepToJson(step));
    QJsonObject json{{"title", lesson.title}, {"steps", steps}};
    writeIfAny(json, "summary", lesson.summary);
    writeIfAny(json, "id", lesson.id);
    return json;
}

Lesson readLesson(const JsonField& json, const StepCheck& check, Progress& progress)
{
    Lesson lesson{json["title"].text(), {}, json["summary"].textIfAny(), json["id"].textIfAny()};
    for (const JsonField& item : json["steps"].items(2 * mostLessonSteps)) {
        progress.checkpoint();
        check(lesson.steps.emplace_back(readStep(item)), item);
    }
    return lesson;
}

} // namespace wythoff
