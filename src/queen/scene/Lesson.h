#pragma once

#include "queen/scene/Scene.h"

namespace wythoff {

/// What the class is asked to do in a step. The program checks it against the solver.
enum class Task {
    None,
    /// Make a winning move from the scene's position.
    WinningMove,
    /// Win the scene's game against the computer.
    WinGame,
    /// Mark just the cold squares of the scene's view as cold.
    MarkCold,
    /// Lay the chart's line within 2% of a beam.
    GuessSlope,
    /// Type the step's number.
    TypeNumber,
    /// Pick the right one of the step's choices.
    Choose,
};

constexpr int mostChoices = 6;
/// In characters: what one line of a projector holds.
constexpr int longestChoice = 60;

/// A step that asks for marks may show at most this many squares across.
constexpr int widestMarkingTask = 64;

/// The editor stops here. Files may hold twice as many, as release 1.0 let them grow past it.
constexpr int mostLessonSteps = 10'000;

struct LessonStep {
    /// Plain text, never markup.
    QString caption;
    Scene scene;
    Task task = Task::None;
    /// For the teacher alone.
    QString notes = {};
    /// What the class is expected to say. It stays hidden until it is asked for.
    QString answer = {};
    /// For Task::TypeNumber, as TypedNumber.h reads it.
    QString number = {};
    /// For Task::Choose.
    QStringList choices = {};
    int rightChoice = 0;

    bool operator==(const LessonStep& other) const = default;
};

struct Lesson {
    QString title;
    std::vector<LessonStep> steps;
    /// Shown after the last step.
    QString summary = {};
    /// Names the lesson of the program's own that this is, or was made from.
    QString id = {};

    bool operator==(const Lesson& other) const = default;
};

/// Why the step's task cannot be set on its scene; empty if it can.
QString taskObjection(const LessonStep& step);

/// Gives the step's scene what its task is done with: the right mode, or the chart with its guess line.
void equipForTask(LessonStep& step);

/// Hides all that the task's scene could give away, and leaves what the task is done with.
void hideAnswersForTask(LessonStep& step);

} // namespace wythoff
