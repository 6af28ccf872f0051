#pragma once

#include "classroom/lesson/Challenges.h"

namespace wythoff {

/// What every game has in class. It announces each change of its models, and says what the clicker means
/// among them, with a lesson open or without.
class Classroom : public Model {
public:
    enum Change { BoardChanged = 1 << 0, LessonChanged = 1 << 1 };

    Classroom();

    Boards& boards() { return m_boards; }
    HiddenAnswers& answers() { return m_boards.answers(); }
    EarlierGames& earlier() { return m_boards.earlier(); }
    LessonDocument& document() { return m_document; }
    TaskModel& task() { return m_task; }
    LessonPlayer& player() { return m_player; }
    Challenges& challenges() { return m_challenges; }

    /// Through the lesson if one is open, else through the board's own steps. The offset is 1 or −1.
    bool canStep(int offset) const;
    void step(int offset);
    /// In a lesson, the answer to its step. Otherwise more and more answers, and after the last none again.
    bool canToggleAnswer() const
    {
        return !m_player.isOpen() || (m_task.hasAnswer() && !m_player.isAtSummary());
    }
    bool isAnswerShown() const;
    void toggleAnswer();
    /// Whether the summary, or a step's caption, stands in place of the page.
    bool showsSlide() const
    {
        return m_player.isAtSummary() || (m_task.isOnShow() && m_boards.front().showsCaptionAlone());
    }
    /// Clears what one class has done, and keeps the game, the lesson and the hidden answers.
    void resetForNextClass();
    /// Throws InputError.
    void bringBack(const EarlierGame& listed);

private:
    Boards m_boards;
    LessonDocument m_document{m_boards.stepCheck()};
    TaskModel m_task{m_boards};
    LessonPlayer m_player{m_boards, m_document, m_task};
    Challenges m_challenges{m_player, m_task, m_boards};
};

} // namespace wythoff
