#include "queen/io/LessonJson.h"

namespace wythoff {
namespace {

const QStringList taskNames{"none",        "winning-move", "win-game", "mark-cold",
                            "guess-slope", "type-number",  "choose"};

void writeIfAny(QJsonObject& json, const char* key, const QString& text)
{
    if (!text.isEmpty())
        json[QLatin1String(key)] = text;
}

QString textIfAny(const JsonField& json)
{
    return json.exists() ? json.text() : QString();
}

QJsonObject stepToJson(const LessonStep& step)
{
    QJsonObject json{{"caption", step.caption}, {"scene", toJson(step.scene)}};
    if (step.task != Task::None)
        json["task"] = taskNames[static_cast<int>(step.task)];
    writeIfAny(json, "notes", step.notes);
    writeIfAny(json, "answer", step.answer);
    writeIfAny(json, "number", step.number);
    if (!step.choices.isEmpty()) {
        json["choices"] = QJsonArray::fromStringList(step.choices);
        json["rightChoice"] = step.rightChoice + 1;
    }
    return json;
}

LessonStep readStep(const JsonField& json)
{
    const Task task = json["task"].exists() ? static_cast<Task>(json["task"].choice(taskNames)) : Task::None;
    LessonStep step{json["caption"].text(), readScene(json["scene"]), task, textIfAny(json["notes"]),
                    textIfAny(json["answer"])};
    if (task == Task::TypeNumber || json["number"].exists())
        step.number = json["number"].text();
    for (const JsonField& choice : json["choices"].items(mostChoices))
        step.choices << choice.text();
    if (!step.choices.isEmpty())
        step.rightChoice = json["rightChoice"].integer(1, static_cast<int>(step.choices.size())) - 1;
    if (const QString objection = taskObjection(step); !objection.isEmpty())
        json["task"].refuse(objection);
    return step;
}

} // namespace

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

Lesson readLesson(const JsonField& json, Progress& progress)
{
    Lesson lesson{json["title"].text(), {}, textIfAny(json["summary"]), textIfAny(json["id"])};
    for (const JsonField& item : json["steps"].items(2 * mostLessonSteps)) {
        progress.checkpoint();
        lesson.steps.push_back(readStep(item));
    }
    return lesson;
}

} // namespace wythoff
