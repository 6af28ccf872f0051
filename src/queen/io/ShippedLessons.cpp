#include "queen/io/ShippedLessons.h"

#include "queen/io/Document.h"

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
    Lesson lesson = std::get<Lesson>(loadDocument(":/lessons/" + id + ".wythoff-lesson", progress));
    lesson.id = id;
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
