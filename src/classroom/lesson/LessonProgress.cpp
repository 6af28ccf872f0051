#include "classroom/lesson/LessonProgress.h"

namespace wythoff {

QString LessonProgress::key() const
{
    const QString name = filed.isShipped() ? filed.lesson.id : filed.file.path;
    return filed.isEdited || name.isEmpty() ? QString() : "lesson/" + name;
}

bool LessonProgress::hasWork(const Boards& boards) const
{
    return std::any_of(work.begin(), work.end(), [&](const auto& each) {
        const LessonStep& own = filed.lesson.steps.at(each.first);
        return !each.second.task.reply.isEmpty() ||
               boards.named(own.page).addsTo(own.scene, each.second.board);
    });
}

QJsonObject toJson(const LessonProgress& progress)
{
    QJsonArray steps;
    for (const auto& entry : progress.work) {
        const StepWork& work = entry.second;
        steps << QJsonObject{
            {"step", entry.first},
            {"board", work.board},
            {"hideAnswers", work.hidesAnswers ? QJsonValue(*work.hidesAnswers) : QJsonValue()},
            {"reply", work.task.reply},
            {"checked", work.task.isChecked},
            {"answerShown", work.task.isAnswerShown},
            {"sawAnswer", work.task.sawAnswer}};
    }
    const FiledLesson& filed = progress.filed;
    QJsonObject json{{"lesson", toJson(filed.lesson)},
                     {"edited", filed.isEdited},
                     {"step", progress.step},
                     {"atSummary", progress.isAtSummary},
                     {"work", steps}};
    filed.file.writeTo(json);
    return json;
}

LessonProgress readLessonProgress(const JsonField& json, const Boards& boards, Progress& progress)
{
    LessonProgress kept{{readLesson(json["lesson"], boards.stepCheck(), progress),
                         DocumentFile::readFrom(json), json["edited"].flag()}};
    const std::vector<LessonStep>& steps = kept.filed.lesson.steps;
    const int last = static_cast<int>(steps.size()) - 1;
    kept.step = json["step"].integer(0, std::max(0, last));
    kept.isAtSummary = json["atSummary"].flag();
    for (const JsonField& work : json["work"].items(last + 1)) {
        const int step = work["step"].integer(0, last);
        boards.named(steps[step].page).checkWork(work["board"], progress);
        kept.work[step] = {work["board"].object(),
                           {work["reply"].textIfAny(), work["checked"].flag(), work["answerShown"].flag(),
                            work["sawAnswer"].flag()},
                           work["hideAnswers"].exists() ? std::optional(work["hideAnswers"].flag())
                                                        : std::nullopt};
    }
    return kept;
}

void keepLesson(const LessonProgress& lesson, Boards& boards)
{
    const std::vector<LessonStep>& steps = lesson.filed.lesson.steps;
    if (!lesson.filed.isEdited &&
        (lesson.filed.lesson.areChallenges || (lesson.step == 0 && !lesson.hasWork(boards))))
        return;
    const auto shown = lesson.work.find(lesson.step);
    boards.earlier().add({steps.empty() ? firstPage : steps.at(lesson.step).page,
                          shown == lesson.work.end() ? QJsonObject() : shown->second.board, toJson(lesson),
                          lesson.key()});
}

} // namespace wythoff
