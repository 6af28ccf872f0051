#pragma once

#include "common/files/DocumentFile.h"
#include "queen/model/classroom/Discovery.h"
#include "queen/scene/Lesson.h"

namespace wythoff {

/// The open lesson: its current step, that step's task, and the teacher's edits.
class LessonModel : public QObject {
    Q_OBJECT

public:
    /// Of the latest try at the task.
    enum class Outcome { Right, Wrong, NotKnown };

    LessonModel(const GameModel& game, const Stage& stage, Discovery& discovery);

    bool isOpen() const { return m_lesson.has_value(); }
    /// While open.
    const Lesson& lesson() const { return *m_lesson; }
    int stepCount() const { return isOpen() ? static_cast<int>(lesson().steps.size()) : 0; }
    int stepIndex() const { return m_step; }
    /// Null without steps.
    const LessonStep* step() const { return m_step < stepCount() ? &lesson().steps[m_step] : nullptr; }
    /// Empty for a lesson that has no file of the user's.
    const QString& path() const { return m_file.path; }
    const DocumentFile& file() const { return m_file; }
    bool isEdited() const { return m_edited; }

    void open(const Lesson& lesson, const QString& path = {});
    /// Takes up a lesson where it was left, without entering the step's scene.
    void resume(const Lesson& lesson, const QString& path, int step, bool edited,
                const QString& checksum = {});
    void close();
    void goTo(int step);
    void markSaved(const QString& path) { markSaved(DocumentFile{path}); }
    void markSaved(const DocumentFile& file);

    void setTitle(const QString& title);
    bool isFull() const { return stepCount() >= mostLessonSteps; }
    /// After the current step. Does nothing to a full lesson.
    void insertStep(const LessonStep& step);
    void replaceStep(const LessonStep& step);
    void removeStep();
    void moveStep(int offset);

    /// Moves are checked as they are made; marks and slopes wait for checkTask().
    bool needsCheckButton() const;
    void checkTask();
    bool isTaskSolved() const { return m_outcome == Outcome::Right; }
    Outcome outcome() const { return m_outcome; }
    const QString& feedback() const { return m_feedback; }

signals:
    void changed();
    void stepEntered(const wythoff::Scene& scene);

private:
    void edited();
    void report(Outcome outcome, const QString& feedback);
    void report(bool right, const QString& feedback)
    {
        report(right ? Outcome::Right : Outcome::Wrong, feedback);
    }
    void judgeMove(const Position& before);
    void checkMarks();
    void checkSlope();

    const GameModel& m_game;
    const Stage& m_stage;
    Discovery& m_discovery;
    std::optional<Lesson> m_lesson;
    DocumentFile m_file;
    int m_step = 0;
    bool m_edited = false;
    Outcome m_outcome = Outcome::Wrong;
    QString m_feedback;
};

} // namespace wythoff
