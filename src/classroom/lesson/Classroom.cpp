#include "classroom/lesson/Classroom.h"

namespace wythoff {

Classroom::Classroom()
{
    m_boards.onChange(~LessonBoard::ViewChanged & ~Boards::GameStarted, this,
                      [this] { announce(BoardChanged); });
    for (const Model* model :
         std::initializer_list<const Model*>{&answers(), &m_task, &m_player, &m_challenges})
        model->onChange(anyChange, this, [this] { announce(LessonChanged); });
}

bool Classroom::canStep(int offset) const
{
    if (!m_player.isOpen())
        return m_boards.front().canAdvance(nullptr, offset);
    return offset > 0 ? m_player.next() != LessonPlayer::Next::Nothing : m_player.canGoBack();
}

void Classroom::step(int offset)
{
    if (m_player.isOpen())
        offset > 0 ? m_player.goOn() : m_player.goBack();
    else
        m_boards.front().advance(offset);
}

bool Classroom::isAnswerShown() const
{
    return m_player.isOpen() ? m_task.isAnswerShown()
                             : !m_boards.answers().areHidden() || m_boards.front().hasRevealedAll();
}

void Classroom::toggleAnswer()
{
    if (m_player.isOpen())
        m_player.setAnswerShown(!isAnswerShown());
    else if (!m_boards.front().revealNext())
        answers().set(isAnswerShown());
}

void Classroom::resetForNextClass()
{
    if (m_player.step() != nullptr) {
        m_player.restart();
        return;
    }
    earlier().detachLessons();
    m_boards.front().reset();
}

void Classroom::bringBack(const EarlierGame& listed)
{
    const EarlierGame game =
        listed; // NOLINT(performance-unnecessary-copy-initialization): the list is about to change
    Progress progress;
    if (game.lesson.isEmpty()) {
        m_boards.named(game.page).checkWork(JsonField(game.work), progress);
        m_challenges.leave();
        m_boards.bringBack(game);
        return;
    }
    LessonProgress lesson = readLessonProgress(JsonField(game.lesson), m_boards, progress);
    lesson.filed.isEdited = lesson.key().isEmpty(); // It is in no file.
    earlier().remove(game);
    m_player.takeUp(std::move(lesson));
}

} // namespace wythoff
