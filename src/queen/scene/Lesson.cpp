#include "queen/scene/Lesson.h"

#include "queen/io/Document.h"

#include <QDir>

// Q_INIT_RESOURCE only works outside a namespace.
static void linkLessonResources()
{
    Q_INIT_RESOURCE(lessons);
}

namespace wythoff {
namespace {

const QStringList taskNames{"none", "winning-move", "win-game", "mark-cold", "guess-slope"};

QString translatedLessonText(const QString& text)
{
    return QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

} // namespace

QString taskObjection(const LessonStep& step)
{
    const std::optional<Region>& view = step.scene.view;
    if (step.task == Task::MarkCold && (!view || std::max(view->width(), view->height()) > widestMarkingTask))
        return JsonValue::tr("Marking cold squares needs a view of at most %1 squares across.")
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
    for (const JsonValue& item : json["steps"].items(10'000)) {
        progress.checkpoint();
        const Task task =
            item["task"].exists() ? static_cast<Task>(item["task"].choice(taskNames)) : Task::None;
        lesson.steps.push_back({item["caption"].text(), readScene(item["scene"]), task});
        if (const QString objection = taskObjection(lesson.steps.back()); !objection.isEmpty())
            item["task"].refuse(objection);
    }
    return lesson;
}

std::vector<Lesson> shippedLessons()
{
    linkLessonResources();
    std::vector<Lesson> lessons;
    Progress progress;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name)) {
        Lesson lesson = std::get<Lesson>(loadDocument(file.filePath(), progress));
        lesson.title = translatedLessonText(lesson.title);
        for (LessonStep& step : lesson.steps)
            step.caption = translatedLessonText(step.caption);
        lessons.push_back(std::move(lesson));
    }
    return lessons;
}

} // namespace wythoff
