#include "queen/model/classroom/Ladder.h"

#include "queen/io/ShippedLessons.h"
#include "queen/text/SquareText.h"

namespace wythoff {

Ladder::Ladder(DisplayModel& display, LessonModel& lesson) : m_lesson(lesson)
{
    const Lesson challenges = shippedLesson(challengesId).value();
    for (const LessonStep& step : challenges.steps) {
        QString key = step.scene.variant.name() + (step.scene.variant.rules().misere ? " misere" : "");
        for (const Square& queen : step.scene.queens)
            key += u' ' + fullText(queen.x) + u'/' + fullText(queen.y);
        m_keys << key;
    }
    connect(&lesson.task(), &TaskModel::solved, this, &Ladder::noteSolved);
    connect(&lesson, &LessonModel::stepEntered, this, [this] { setListed(current().has_value()); });
    display.deriveOn(DisplayModel::ModeChanged, this, [this] { setListed(false); });
    display.deriveOn(DisplayModel::PanelChanged, this,
                     [this, &display] { setListed(m_listed && display.state().panel == Panel::None); });
}

QStringList Ladder::names()
{
    const Lesson challenges = shippedLesson(challengesId).value();
    QStringList names;
    for (const LessonStep& step : challenges.steps)
        names << step.caption.section(u'\n', 0, 0);
    return names;
}

std::optional<int> Ladder::current() const
{
    const bool isOn =
        m_lesson.isShipped() && m_lesson.lesson().id == challengesId && m_lesson.stepIndex() < size();
    return isOn ? std::optional(m_lesson.stepIndex()) : std::nullopt;
}

void Ladder::start(int index)
{
    if (!current())
        m_lesson.open(shippedLesson(challengesId).value());
    m_lesson.goTo(index);
}

void Ladder::setListed(bool listed)
{
    if (std::exchange(m_listed, listed) != listed)
        emit listedChanged();
}

void Ladder::leave()
{
    if (current())
        m_lesson.close();
    setListed(false);
}

void Ladder::noteSolved()
{
    if (const std::optional<int> index = current();
        index && !isSolved(*index) && !m_lesson.task().isAnswerShown())
        setSolvedKeys(m_solved + QStringList{m_keys.at(*index)});
}

int Ladder::solvedCount() const
{
    return static_cast<int>(std::count_if(m_keys.begin(), m_keys.end(),
                                          [this](const QString& key) { return m_solved.contains(key); }));
}

int Ladder::firstUnsolved() const
{
    for (int index = 0; index < size(); ++index) {
        if (!isSolved(index))
            return index;
    }
    return 0;
}

void Ladder::setSolvedKeys(const QStringList& keys)
{
    if (std::exchange(m_solved, keys) != keys)
        emit solvedChanged();
}

} // namespace wythoff
