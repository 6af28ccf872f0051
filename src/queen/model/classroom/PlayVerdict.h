#pragma once

#include "classroom/lesson/LessonBoard.h"
#include "queen/model/GameModel.h"

namespace wythoff {

/// For a game from the step's own position. It follows from the moves up to the cursor alone, so it is right
/// after any undo or restart. With `showsValues`, the reasons may name Grundy values.
TaskVerdict judgePlay(Task task, const GameModel& game, bool showsValues);

} // namespace wythoff
