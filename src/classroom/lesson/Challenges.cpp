#include "classroom/lesson/Challenges.h"

#include "classroom/lesson/ShippedLessons.h"

namespace wythoff {

Challenges::Challenges(LessonPlayer& player, const TaskModel& task, const Boards& boards) : m_player(player)
{
    const Lesson challenges = shippedLesson(challengesId).value();
    for (const LessonStep& step : challenges.steps)
        m_keys << step.id;
    task.deriveOn(anyChange, this, [this, &task] {
        if (current() && task.isSolved() && !task.state().sawAnswer && !m_solved.contains(task.step().id))
            setSolvedKeys(m_solved + QStringList{task.step().id});
    });
    // Whatever comes onto a board takes the path's place.
    player.deriveOn(LessonPlayer::StepEntered, this, [this] { setListed(false); });
    boards.deriveOn(Boards::FrontChanged | Boards::GameStarted, this, [this] { setListed(false); });
}

std::optional<int> Challenges::current() const
{
    return m_player.lesson().areChallenges ? std::optional(m_player.stepIndex()) : std::nullopt;
}

void Challenges::start(int index)
{
    m_player.takeUp({{shippedLesson(challengesId).value()}, index});
}

void Challenges::showPath()
{
    if (current())
        m_player.close();
    setListed(true);
}

void Challenges::setListed(bool listed)
{
    if (std::exchange(m_listed, listed) != listed)
        announce(ListedChanged);
}

void Challenges::leave()
{
    if (current())
        m_player.close();
    setListed(false);
}

int Challenges::solvedCount() const
{
    return static_cast<int>(std::count_if(m_keys.begin(), m_keys.end(),
                                          [this](const QString& key) { return m_solved.contains(key); }));
}

int Challenges::firstUnsolved() const
{
    for (int index = 0; index < size(); ++index) {
        if (!isSolved(index))
            return index;
    }
    return 0;
}

void Challenges::setSolvedKeys(const QStringList& keys)
{
    if (std::exchange(m_solved, keys) != keys)
        announce(SolvedChanged);
}

} // namespace wythoff
