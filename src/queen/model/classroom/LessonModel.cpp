#include "queen/model/classroom/LessonModel.h"

namespace wythoff {

LessonModel::LessonModel(const GameModel& game, const DisplayModel& display, Discovery& discovery)
    : m_task(game, display, discovery)
{
    connect(&m_task, &TaskModel::changed, this, &LessonModel::changed);
}

QString LessonModel::placeText() const
{
    const QString title = isOpen() ? lesson().title.left(200).simplified() : QString();
    return step() == nullptr ? title
                             : tr("%1 · step %2 of %3")
                                   .arg(title, QString::number(m_step + 1), QString::number(stepCount()));
}

void LessonModel::open(const Lesson& lesson, const QString& path)
{
    emit opening();
    m_removed.clear();
    m_lesson = lesson;
    m_file = {path};
    m_step = 0;
    m_edited = false;
    m_task.pose(nullptr);
    goTo(0);
}

void LessonModel::resume(const Lesson& lesson, const QString& path, int step, bool edited,
                         const QString& checksum)
{
    m_lesson = lesson;
    m_file = {path, checksum};
    m_step = step;
    m_edited = edited;
    m_task.pose(this->step());
}

void LessonModel::close()
{
    const bool wasOpen = isOpen();
    m_lesson.reset();
    m_removed.clear();
    m_file = {};
    m_step = 0;
    m_edited = false;
    m_task.pose(nullptr);
    if (wasOpen)
        emit closed();
}

void LessonModel::goTo(int step)
{
    if (step < 0 || step >= stepCount())
        return;
    m_step = step;
    m_task.pose(nullptr); // The last step's game is no try at this one.
    emit stepEntered(lesson().steps[step].scene);
    m_task.pose(this->step());
}

void LessonModel::markSaved(const DocumentFile& file)
{
    m_file = file;
    m_edited = false;
    emit changed();
}

void LessonModel::edited()
{
    m_edited = true;
    m_task.pose(step());
}

void LessonModel::setTitle(const QString& title)
{
    m_lesson->title = title;
    edited();
}

void LessonModel::setSummary(const QString& summary)
{
    m_lesson->summary = summary;
    edited();
}

void LessonModel::insertStep(const LessonStep& step)
{
    if (isFull())
        return;
    m_step = std::min(m_step + 1, stepCount());
    m_lesson->steps.insert(m_lesson->steps.begin() + m_step, step);
    emit stepsReplaced(m_step, stepCount());
    edited();
}

void LessonModel::replaceStep(const LessonStep& step)
{
    const LessonStep before = std::exchange(m_lesson->steps.at(m_step), step);
    if (before.scene != step.scene || before.task != step.task)
        emit stepsReplaced(m_step, m_step);
    edited();
}

void LessonModel::removeStep()
{
    if (step() == nullptr)
        return;
    m_removed.emplace_back(m_step, *step());
    m_lesson->steps.erase(m_lesson->steps.begin() + m_step);
    const int removed = std::exchange(m_step, std::max(0, std::min(m_step, stepCount() - 1)));
    emit stepsReplaced(removed, stepCount());
    edited();
    goTo(m_step);
}

void LessonModel::restoreRemovedStep()
{
    if (!hasRemovedStep())
        return;
    m_step = std::min(m_removed.back().first, stepCount());
    m_lesson->steps.insert(m_lesson->steps.begin() + m_step, m_removed.back().second);
    m_removed.pop_back();
    emit stepsReplaced(m_step, stepCount());
    edited();
    goTo(m_step);
}

void LessonModel::moveStep(int offset)
{
    const int target = m_step + offset;
    if (target < 0 || target >= stepCount())
        return;
    std::swap(m_lesson->steps[m_step], m_lesson->steps[target]);
    emit stepsReplaced(std::min(m_step, target), std::max(m_step, target));
    m_step = target;
    edited();
}

} // namespace wythoff
