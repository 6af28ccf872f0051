#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wythoff {

/// What the class is asked to do in a step. A page offers those that suit its games.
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

/// The editor stops here. Files may hold twice as many, as release 1.0 let them grow past it.
constexpr int mostLessonSteps = 10'000;

/// The page of a step that names none.
constexpr auto firstPage = "queen";

struct LessonStep {
    /// Plain text, never markup.
    QString caption;
    /// What the page shows. Only that page reads it, except for "hideAnswers".
    QJsonObject scene;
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
    QString page = firstPage;
    /// Names a challenge in the settings, so that a later list may differ in order.
    QString id = {};

    bool hidesAnswers() const { return scene["hideAnswers"].toBool(); }
    bool isDoneByMoves() const { return task == Task::WinningMove || task == Task::WinGame; }
    bool operator==(const LessonStep& other) const = default;
};

struct Lesson {
    QString title;
    std::vector<LessonStep> steps;
    /// Shown after the last step.
    QString summary = {};
    /// Names the lesson of the program's own that this is, or was made from.
    QString id = {};
    /// Challenges keep no work, and Page Down passes over their answers.
    bool areChallenges = false;

    bool operator==(const Lesson& other) const = default;
};

/// Why the step's number or choices will not do; empty if they will.
QString replyObjection(const LessonStep& step);

} // namespace wythoff
