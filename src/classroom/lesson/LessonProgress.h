#pragma once

#include "classroom/lesson/LessonDocument.h"
#include "classroom/lesson/TaskModel.h"

#include <map>

namespace wythoff {

/// A step as the class left it.
struct StepWork {
    QJsonObject board;
    TaskState task = {};
    /// No value for an earlier class's work, which gets the answers that the step itself shows.
    std::optional<bool> hidesAnswers = {};
};

/// A lesson, and how far a class has got with it.
struct LessonProgress {
    FiledLesson filed;
    int step = 0;
    bool isAtSummary = false;
    std::map<int, StepWork> work = {};

    /// What finds the work again when the same lesson is opened. Empty for one that has no name.
    QString key() const;
    bool hasWork(const Boards& boards) const;
};

/// What comes back when the lesson is closed.
struct BeforeLesson {
    QString page;
    bool hidesAnswers = false;
    /// The page of the present step, and what its board held before. The others hold their own games.
    QString lentPage = {};
    QJsonObject work = {};
};

QJsonObject toJson(const LessonProgress& progress);
/// Any thread may call it. Throws InputError.
LessonProgress readLessonProgress(const JsonField& json, const Boards& boards, Progress& progress);
/// Puts it among the earlier games, if anything would be lost.
void keepLesson(const LessonProgress& lesson, Boards& boards);

} // namespace wythoff
