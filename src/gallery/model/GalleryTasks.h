#pragma once

#include "classroom/lesson/TaskModel.h"
#include "gallery/model/MoveEntry.h"

#include <QLocale>

namespace wythoff::gallery {

/// The tasks that are done by moves, in any game of the gallery. It solves the start and the first move for
/// them.
class GalleryTasks : public QObject {
    Q_OBJECT

public:
    GalleryTasks(const TaskModel& task, PlayModel& play, MoveEntry& entry);

    TaskVerdict judge(const LessonStep& step) const;
    QString answerText() const;
    /// It blocks.
    static QString solveForAnswer(const LessonStep& step, Progress& progress);

signals:
    void solved();

private:
    struct Solved {
        QString answer;
        /// Empty if none wins.
        Move winningMove;
        /// No value without a first move, or if that is not known.
        std::optional<bool> firstMoveWins = {};
    };

    static Solved solve(const Record& opening, Progress& progress);
    /// The game on the board, up to its first move.
    SavedPlay opening() const;
    bool isSolved() const { return m_solved && m_asked == opening(); }
    void follow();

    const TaskModel& m_task;
    PlayModel& m_play;
    MoveEntry& m_entry;
    std::optional<SavedPlay> m_asked;
    std::optional<Solved> m_solved;
    /// Of its sentences.
    QLocale m_language;
    Job m_solving;
};

constexpr auto galleryPage = "gallery";

} // namespace wythoff::gallery
