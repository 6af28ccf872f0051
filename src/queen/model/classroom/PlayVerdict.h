#pragma once

#include "queen/model/GameModel.h"
#include "queen/scene/Lesson.h"

namespace wythoff {

enum class TaskOutcome {
    Right,
    Wrong,
    NotKnown,
    /// Nothing is wrong, but something is missing.
    Incomplete,
};

struct TaskVerdict {
    TaskOutcome outcome = TaskOutcome::Wrong;
    /// Empty until there is a try to judge.
    QString feedback = {};
    /// The position of the game from which to try again.
    std::optional<int> retryAt = {};
    /// The move that punishes the slip is yet to be played.
    bool awaitsRefutation = false;

    bool operator==(const TaskVerdict& other) const = default;
};

/// Whether the step's task is done by moves, and the game on the board is the step's.
bool isPlayingTask(const LessonStep& step, const GameModel& game);
/// Follows from the moves up to the cursor alone, so it is right after any undo or restart.
TaskVerdict judgePlay(const LessonStep& step, const GameModel& game);

} // namespace wythoff
