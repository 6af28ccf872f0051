#include "classroom/lesson/Lesson.h"

#include "classroom/lesson/TypedNumber.h"
#include "common/text/InputError.h"

namespace wythoff {

QString replyObjection(const LessonStep& step)
{
    if (step.task == Task::Choose && (step.choices.size() < 2 || step.choices.size() > mostChoices))
        return QCoreApplication::translate("Lesson", "Give from 2 to %1 answers to choose from.")
            .arg(mostChoices);
    if (step.task == Task::Choose &&
        std::any_of(step.choices.begin(), step.choices.end(),
                    [](const QString& choice) { return choice.size() > longestChoice; }))
        return QCoreApplication::translate("Lesson", "An answer to choose holds at most %1 characters.")
            .arg(longestChoice);
    if (step.task == Task::Choose && (step.rightChoice < 0 || step.rightChoice >= step.choices.size()))
        return QCoreApplication::translate("Lesson", "The right answer must be one of the choices.");
    try {
        if (step.task == Task::TypeNumber)
            isExpectedNumber(step.number, step.number);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace wythoff
