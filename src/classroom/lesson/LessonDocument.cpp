#include "classroom/lesson/LessonDocument.h"

#include "common/text/InputError.h"

namespace wythoff {

namespace {

QByteArray fileOfLesson(const Lesson& lesson, const StepCheck& check)
{
    Progress progress;
    return fileOf(lessonFormat, lessonVersion, toJson(lesson),
                  [&](const JsonField& json) { readLesson(json, check, progress); });
}

} // namespace

OpenDocument::Words LessonDocument::words() const
{
    return {.kind = {tr("Lesson"), "wythoff-lesson"},
            .suggestedName = tr("lesson"),
            .saveAction = tr("&Save the lesson"),
            .saveAsAction = tr("Save the &lesson as…"),
            .saveTitle = tr("Save the lesson"),
            .unsavedTitle = tr("Unsaved lesson"),
            .unsavedText =
                tr("The lesson %1 has changes that are not saved.").arg(quoted(m_filed.lesson.title))};
}

QByteArray LessonDocument::contents() const
{
    return fileOfLesson(m_filed.lesson, m_check);
}

std::function<QByteArray()> LessonDocument::contentsLater() const
{
    constexpr std::size_t mostQuickSteps = 500;
    if (m_filed.lesson.steps.size() <= mostQuickSteps)
        return {};
    return [lesson = m_filed.lesson, check = m_check] { return fileOfLesson(lesson, check); };
}

void LessonDocument::markSaved(const DocumentFile& file)
{
    m_filed.file = file;
    m_filed.isEdited = false;
    emit changed();
}

// What a class did with it may still be kept, but no longer passes for the file or the shipped lesson.
void LessonDocument::discard()
{
    m_filed.lesson.id.clear();
    markSaved({});
    emit discarded();
}

void LessonDocument::hold(std::optional<FiledLesson> filed)
{
    ++m_revision;
    m_exists = filed.has_value();
    m_filed = std::move(filed).value_or(FiledLesson());
    emit changed();
}

Lesson& LessonDocument::lessonToChange()
{
    ++m_revision;
    m_filed.lesson.areChallenges = false;
    if (!std::exchange(m_filed.isEdited, true))
        emit changed();
    return m_filed.lesson;
}

} // namespace wythoff
