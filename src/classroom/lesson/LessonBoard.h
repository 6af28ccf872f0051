#pragma once

#include "classroom/lesson/Lesson.h"
#include "classroom/play/Timeline.h"
#include "common/math/Progress.h"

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
};

/// What a page gives the classroom. A *scene* is a position as a lesson sets it, and *work* is all that is on
/// the board, moves and marks too. Both are JSON that only this board reads.
class LessonBoard : public Model {
public:
    enum Change {
        WorkChanged = 1 << 0,
        /// The marks, or the guessed line.
        AttemptChanged = 1 << 1,
        ViewChanged = 1 << 2,
    };
    enum class Likeness { OtherGame, OtherPosition, Same };
    enum class Revealed { StayAsTheyAre, ComeBack };
    struct Summary {
        QString family;
        QString title;
        /// Whether it would be a loss: it has moves or marks, or was typed or set up.
        bool isMadeByHand = false;
        /// For its picture.
        QJsonObject scene = {};
    };
    /// Gives the solution of a step's task in a sentence. It may have to solve, so it blocks.
    using Answerer = std::function<QString(const LessonStep&, Progress&)>;

    virtual QString page() const = 0;
    virtual Timeline& timeline() const = 0;
    /// Out of sight, its computer waits.
    virtual void setInFront(bool /*inFront*/) {}
    /// Whether something else of its page stands in place of the game.
    virtual bool isCovered() const { return false; }
    virtual bool showsGame() const { return true; }
    virtual QString title() const = 0;
    /// How the game stands, for a class that has no lesson open.
    virtual QString standing() const = 0;

    virtual QJsonObject scene() const = 0;
    virtual void enter(const QJsonObject& scene) = 0;
    /// Of the game on the board, taken from its start.
    virtual Likeness likenessTo(const QJsonObject& scene) const = 0;
    virtual QJsonObject work() const = 0;
    /// Never hides or shows the answers. Throws InputError, and then changes nothing.
    virtual void resume(const QJsonObject& work, Revealed revealed) = 0;
    /// Clears what one class has done.
    virtual void reset() = 0;

    // These read nothing but their arguments, so any thread may call them. They throw InputError.
    virtual void checkScene(const JsonField& scene) const = 0;
    virtual void checkWork(const JsonField& work, Progress& progress) const = 0;
    virtual Summary summarise(const JsonField& work) const = 0;
    /// Whether the work holds anything that the scene does not.
    virtual bool addsTo(const QJsonObject& scene, const QJsonObject& work) const = 0;
    virtual QString rulesOf(const QJsonObject& scene) const = 0;
    virtual Answerer answerer() const = 0;
    /// Why the step's task cannot be set on its scene; empty if it can.
    virtual QString objection(const LessonStep& /*step*/) const { return {}; }
    virtual bool offers(Task task) const { return task != Task::MarkCold && task != Task::GuessSlope; }
    /// Whether the scene hides the answers and yet shows some results, such as cold squares or a table.
    virtual bool showsResults(const QJsonObject& /*scene*/) const { return false; }
    /// The step's scene with what its task is done with, and with the answers hidden or shown if that is
    /// given.
    virtual QJsonObject sceneFor(const LessonStep& step, std::optional<bool> hides) const = 0;

    // For the step that is on the board, if its task is done there.
    virtual TaskVerdict judge(const LessonStep& step) = 0;
    virtual QString answerText(const LessonStep& step) const = 0;
    /// Whether more answers are in sight than the step shows by itself, although they are hidden.
    virtual bool revealsMoreThan(const LessonStep& /*step*/) const { return false; }
    virtual bool showsCaptionAlone() const { return false; }

    /// Steps within a step, or without a lesson (null), such as the sieve's. The offset is 1 or −1.
    virtual bool canAdvance(const LessonStep* /*step*/, int /*offset*/) const { return false; }
    virtual void advance(int /*offset*/) {}
    /// Shows one more layer of the hidden answers. False if there is none.
    virtual bool revealNext() { return false; }
    virtual bool hasRevealedAll() const { return false; }
};

} // namespace wythoff
