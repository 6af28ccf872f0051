#pragma once

#include "queen/scene/Scene.h"

namespace wythoff {

/// A game under way, with all that is shown around it.
struct Situation {
    SavedGame game;
    Scene scene;
    /// The layers that come back when answers are shown again.
    Layers shownLayers = usualLayers;

    bool operator==(const Situation& other) const = default;
};

/// How far a class has got with a step's task, apart from what is on the board.
struct TaskState {
    /// The typed number, or the index of the chosen answer.
    QString reply = {};
    bool isChecked = false;
    bool isAnswerShown = false;

    bool operator==(const TaskState& other) const = default;
};

/// A step as the class left it.
struct StepWork {
    QString lessonId;
    int step = 0;
    Situation situation;
    TaskState task = {};

    bool operator==(const StepWork& other) const = default;
};

/// What an open lesson keeps beside the step on the screen.
struct LessonProgress {
    /// What comes back when the lesson is closed.
    std::optional<Situation> before = {};
    std::vector<StepWork> work = {};
    TaskState task = {};
    bool isAtSummary = false;

    bool operator==(const LessonProgress& other) const = default;
};

} // namespace wythoff
