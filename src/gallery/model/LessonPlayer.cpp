#include "gallery/model/LessonPlayer.h"

#include "gallery/games/Catalogue.h"

namespace wythoff::gallery {

LessonPlayer::LessonPlayer(PlayModel& play) : m_play(play)
{
    // Another game ends the lesson, and stays.
    play.onChange(PlayModel::Started, this, [this] {
        if (isOpen() && (m_play.game().name() != lesson().game ||
                         m_play.record().board(0) != m_play.game().read(step().position))) {
            m_play.setAnswersHidden(m_place->hidAnswers);
            resume({});
        }
    });
}

void LessonPlayer::open(int lesson)
{
    m_place = Place{.lesson = lesson,
                    .before = m_place ? m_place->before : m_play.record().saved(),
                    .hidAnswers = m_place ? m_place->hidAnswers : m_play.hidesAnswers()};
    m_play.setAnswersHidden(true);
    enter(0);
}

void LessonPlayer::resume(const std::optional<Place>& place)
{
    m_place = place;
    m_play.revealReason(isOpen() && m_place->isAnswerShown ? step().reason : std::nullopt);
    emit changed();
}

void LessonPlayer::close()
{
    if (!isOpen())
        return;
    const Place place = *m_place;
    resume({});
    m_play.setAnswersHidden(place.hidAnswers);
    m_play.load(Record(place.before));
    m_play.forgetReplacedGame();
}

void LessonPlayer::enter(int step)
{
    m_place->step = step;
    const GamePtr game = gameNamed(lesson().game);
    const Lesson::Step entered = this->step();
    m_play.load(Record(m_place->work.contains(step)
                           ? m_place->work.at(step)
                           : SavedPlay{game, game->read(entered.position), entered.players}));
    m_play.forgetReplacedGame();
    setAnswerShown(false);
}

bool LessonPlayer::canStep(int offset) const
{
    if (!isOpen())
        return false;
    if (offset < 0)
        return m_place->isAnswerShown || m_place->step > 0;
    return m_place->step + 1 < std::ssize(lesson().steps) ||
           (!step().answer.isEmpty() && !m_place->isAnswerShown);
}

void LessonPlayer::step(int offset)
{
    if (!canStep(offset))
        return;
    if (!step().answer.isEmpty() && m_place->isAnswerShown != (offset > 0)) {
        setAnswerShown(offset > 0);
        return;
    }
    m_place->work.insert_or_assign(m_place->step, m_play.record().saved());
    enter(m_place->step + offset);
}

void LessonPlayer::setAnswerShown(bool shown)
{
    Place place = m_place.value();
    place.isAnswerShown = shown;
    resume(place);
}

} // namespace wythoff::gallery
