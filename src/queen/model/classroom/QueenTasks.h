#pragma once

#include "classroom/lesson/TaskModel.h"
#include "queen/model/classroom/Discovery.h"

namespace wythoff {

/// A step that asks for marks may show at most this many squares across.
constexpr int widestMarkingTask = 64;

/// The tasks that are done on the queen's board: their verdicts, and their answers in words and marks.
class QueenTasks {
    Q_DECLARE_TR_FUNCTIONS(QueenTasks)

public:
    QueenTasks(const TaskModel& task, GameModel& game, const DisplayModel& display, Discovery& discovery)
        : m_task(task), m_game(game), m_display(display), m_discovery(discovery)
    {
    }

    /// Remembers the last, which is asked for after every change. Valid until the next call.
    const Scene& read(const QJsonObject& scene) const;
    static QString objection(const LessonStep& step);
    static QJsonObject sceneFor(const LessonStep& step, std::optional<bool> hides);

    TaskVerdict judge(const LessonStep& step);
    QString answerText(const LessonStep& step) const;
    /// Adds the region to mark, and the answer once it is asked for.
    void drawOn(Snapshot& shot) const;
    const TaskModel& task() const { return m_task; }

private:
    TaskVerdict judgeMarks(const Region& view);
    TaskVerdict judgeSlope() const;
    std::vector<Square> askedQueens(const LessonStep& step) const;

    const TaskModel& m_task;
    GameModel& m_game;
    const DisplayModel& m_display;
    Discovery& m_discovery;
    mutable std::pair<QJsonObject, Scene> m_read;
};

} // namespace wythoff
