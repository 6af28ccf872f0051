#pragma once

#include "common/files/DocumentFile.h"
#include "queen/model/classroom/TaskModel.h"
#include "queen/scene/Lesson.h"

namespace wythoff {

/// The open lesson: its current step, that step's task, and the teacher's edits.
class LessonModel : public QObject {
    Q_OBJECT

public:
    LessonModel(const GameModel& game, const DisplayModel& display, Discovery& discovery);

    bool isOpen() const { return m_lesson.has_value(); }
    /// While open.
    const Lesson& lesson() const { return *m_lesson; }
    int stepCount() const { return isOpen() ? static_cast<int>(lesson().steps.size()) : 0; }
    int stepIndex() const { return m_step; }
    /// "Guess the slope · step 3 of 14"
    QString placeText() const;
    /// Null without steps.
    const LessonStep* step() const { return m_step < stepCount() ? &lesson().steps[m_step] : nullptr; }
    /// Empty for a lesson that has no file of the user's.
    const QString& path() const { return m_file.path; }
    const DocumentFile& file() const { return m_file; }
    bool isEdited() const { return m_edited; }
    /// Whether it is one of the program's own, as it came.
    bool isShipped() const { return isOpen() && !lesson().id.isEmpty() && path().isEmpty() && !m_edited; }

    void open(const Lesson& lesson, const QString& path = {});
    /// Takes up a lesson where it was left, without entering the step's scene.
    void resume(const Lesson& lesson, const QString& path, int step, bool edited,
                const QString& checksum = {});
    void close();
    /// Enters the step afresh. LessonPlayer also keeps the class's work.
    void goTo(int step);
    void markSaved(const QString& path) { markSaved(DocumentFile{path}); }
    void markSaved(const DocumentFile& file);

    void setTitle(const QString& title);
    void setSummary(const QString& summary);
    bool isFull() const { return stepCount() >= mostLessonSteps; }
    /// After the current step. Does nothing to a full lesson.
    void insertStep(const LessonStep& step);
    void replaceStep(const LessonStep& step);
    void removeStep();
    /// Removed steps come back to their places, the latest first.
    bool hasRemovedStep() const { return !m_removed.empty() && !isFull(); }
    void restoreRemovedStep();
    void moveStep(int offset);

    TaskModel& task() { return m_task; }
    const TaskModel& task() const { return m_task; }

signals:
    /// Also for each change of the task.
    void changed();
    /// open() was called, and the board still shows what it did before.
    void opening();
    void closed();
    void stepEntered(const wythoff::Scene& scene);
    /// Other scenes or tasks now stand at these indices, both included.
    void stepsReplaced(int first, int last);

private:
    void edited();

    TaskModel m_task;
    std::optional<Lesson> m_lesson;
    std::vector<std::pair<int, LessonStep>> m_removed;
    DocumentFile m_file;
    int m_step = 0;
    bool m_edited = false;
};

} // namespace wythoff
