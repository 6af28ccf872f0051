#pragma once

#include "classroom/lesson/LessonJson.h"
#include "common/files/OpenDocument.h"

namespace wythoff {

/// A lesson, with where it came from.
struct FiledLesson {
    Lesson lesson;
    DocumentFile file = {};
    bool isEdited = false;

    /// Whether it is one of the program's own, as it came.
    bool isShipped() const { return !lesson.id.isEmpty() && file.path.isEmpty() && !isEdited; }
};

/// The open lesson as a plain document. It has no cursor: LessonPlayer runs it.
class LessonDocument : public OpenDocument {
    Q_OBJECT

public:
    explicit LessonDocument(StepCheck check) : m_check(std::move(check)) {}

    Words words() const override;
    bool exists() const override { return m_exists; }
    bool isEdited() const override { return m_filed.isEdited; }
    DocumentFile file() const override { return m_filed.file; }
    QByteArray contents() const override;
    std::function<QByteArray()> contentsLater() const override;
    int revision() const override { return m_revision; }
    void markSaved(const DocumentFile& file) override;
    void discard() override;

    const FiledLesson& filed() const { return m_filed; }
    /// No value closes it.
    void hold(std::optional<FiledLesson> filed);
    Lesson& lessonToChange();

signals:
    void discarded();

private:
    StepCheck m_check;
    FiledLesson m_filed;
    int m_revision = 0;
    bool m_exists = false;
};

} // namespace wythoff
