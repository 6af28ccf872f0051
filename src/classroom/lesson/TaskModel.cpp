#include "classroom/lesson/TaskModel.h"

#include "classroom/lesson/TypedNumber.h"
#include "common/text/InputError.h"

namespace wythoff {

QString writtenAnswer(const LessonStep& step)
{
    return !step.answer.isEmpty()          ? step.answer
           : step.task == Task::TypeNumber ? step.number
           : step.task == Task::Choose     ? step.choices.at(step.rightChoice)
                                           : QString();
}

TaskModel::TaskModel(Boards& boards) : m_boards(boards)
{
    boards.onChange(~LessonBoard::ViewChanged & ~Boards::GameStarted, this,
                    [this](int changes) { follow(changes); });
    boards.answers().onChange(anyChange, this, [this] { follow(0); });
}

void TaskModel::pose(const LessonStep* step, const TaskState& state)
{
    m_step = step != nullptr ? *step : LessonStep();
    m_state = state;
    m_isOnShow = step != nullptr && m_boards.shows(m_step);
    m_state.isAnswerShown = state.isAnswerShown && m_isOnShow;
    judge();
}

void TaskModel::follow(int changes)
{
    if (m_step.scene.isEmpty())
        return;
    const bool wasOnShow = std::exchange(m_isOnShow, m_boards.shows(m_step));
    m_state.isAnswerShown = m_state.isAnswerShown && m_isOnShow;
    m_state.sawAnswer =
        m_state.sawAnswer || !m_boards.answers().areHidden() || board().revealsMoreThan(m_step);
    const bool isRetried = (changes & LessonBoard::AttemptChanged) != 0 && needsCheck() &&
                           m_step.task != Task::TypeNumber && std::exchange(m_state.isChecked, false);
    if (isRetried || m_step.isDoneByMoves())
        judge();
    else if (isAnswerShown() || !wasOnShow || !m_isOnShow)
        announce(anyChange);
}

void TaskModel::judge()
{
    if (m_step.task == Task::TypeNumber || m_step.task == Task::Choose)
        m_verdict = m_state.isChecked ? judgeReply() : TaskVerdict();
    else
        m_verdict = m_isOnShow && (m_state.isChecked || m_step.isDoneByMoves()) ? board().judge(m_step)
                                                                                : TaskVerdict();
    announce(anyChange);
}

void TaskModel::check()
{
    m_state.isChecked = needsCheck() || m_step.task == Task::Choose;
    judge();
}

void TaskModel::setTypedNumber(const QString& text)
{
    m_state.reply = text;
    m_state.isChecked = false;
    judge();
}

void TaskModel::choose(int index)
{
    m_state.reply = QString::number(index);
    check();
}

std::optional<int> TaskModel::chosen() const
{
    return m_step.task == Task::Choose && !m_state.reply.isEmpty() ? std::optional(m_state.reply.toInt())
                                                                   : std::nullopt;
}

TaskVerdict TaskModel::judgeReply() const
{
    if (m_state.reply.trimmed().isEmpty())
        return {TaskOutcome::Incomplete, tr("Type a number first.")};
    try {
        const bool right = m_step.task == Task::Choose ? chosen() == m_step.rightChoice
                                                       : isExpectedNumber(m_state.reply, m_step.number);
        return right ? TaskVerdict{TaskOutcome::Right, tr("Right!")}
                     : TaskVerdict{TaskOutcome::Wrong, tr("Not that one. Try again.")};
    } catch (const InputError& error) {
        return {TaskOutcome::Incomplete, error.message()};
    }
}

void TaskModel::setAnswerShown(bool shown)
{
    m_state.isAnswerShown = shown && hasAnswer() && m_isOnShow;
    m_state.sawAnswer = m_state.sawAnswer || m_state.isAnswerShown;
    announce(anyChange);
}

QString TaskModel::answerText() const
{
    const QString written = writtenAnswer(m_step);
    return written.isEmpty() && m_step.task != Task::None && m_isOnShow ? board().answerText(m_step)
                                                                        : written;
}

} // namespace wythoff
