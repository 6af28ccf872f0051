#include "classroom/lesson/ShippedLessons.h"

#include "classroom/lesson/LessonJson.h"
#include "common/files/FileReading.h"

#include <QDir>

namespace wythoff {
namespace {

void translateLessonText(QString& text)
{
    if (!text.isEmpty())
        text = QCoreApplication::translate("Lessons", text.toUtf8().constData());
}

} // namespace

QStringList shippedLessonIds()
{
    QStringList ids;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name))
        ids << file.baseName();
    ids.removeOne(challengesId);
    return ids;
}

std::optional<Lesson> shippedLesson(const QString& id)
{
    if (id != challengesId && !shippedLessonIds().contains(id))
        return std::nullopt;
    Progress progress;
    const JsonField json = JsonField::parse(readDocumentFile(":/lessons/" + id + ".wythoff-lesson"));
    Lesson lesson = readLesson(
        json, [](const LessonStep&, const JsonField&) {}, progress);
    lesson.id = id;
    lesson.areChallenges = id == challengesId;
    translateLessonText(lesson.title);
    translateLessonText(lesson.summary);
    for (LessonStep& step : lesson.steps) {
        for (QString* text : {&step.caption, &step.notes, &step.answer})
            translateLessonText(*text);
        std::for_each(step.choices.begin(), step.choices.end(), translateLessonText);
    }
    return lesson;
}

std::vector<Lesson> shippedLessons()
{
    std::vector<Lesson> lessons;
    for (const QString& id : shippedLessonIds())
        lessons.push_back(shippedLesson(id).value());
    return lessons;
}

} // namespace wythoff
