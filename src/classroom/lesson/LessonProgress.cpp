#include "classroom/lesson/LessonProgress.h"

namespace wythoff {

QString LessonProgress::key() const
{
    const QString name = filed.isShipped() ? filed.lesson.id : filed.file.path;
    return filed.isEdited || name.isEmpty() ? QString() : "lesson/" + name;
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
    const bool hasWork = std::any_of(lesson.work.begin(), lesson.work.end(), [&](const auto& work) {
        return work.first > 0 || !work.second.task.reply.isEmpty() ||
               boards.named(steps.at(work.first).page).summarise(JsonField(work.second.board)).isMadeByHand;
    });
    if (!lesson.filed.isEdited && (!hasWork || lesson.filed.lesson.areChallenges))
        return;
    const auto shown = lesson.work.find(lesson.step);
    boards.earlier().add({steps.empty() ? firstPage : steps.at(lesson.step).page,
                          shown == lesson.work.end() ? QJsonObject() : shown->second.board, toJson(lesson),
                          lesson.key()});
}

} // namespace wythoff
