#pragma once

#include "classroom/lesson/Challenges.h"

#include <QWidget>
#include <functional>

namespace Ui {
class ChallengesCard;
}

namespace wythoff {

/// The list of challenges, with a tick on each that is solved.
class ChallengesCard : public QWidget {
    Q_OBJECT

public:
    /// `start` may first ask about an unsaved lesson.
    ChallengesCard(Challenges& challenges, const LessonPlayer& player, const std::function<void(int)>& start);
    ~ChallengesCard() override;

private:
    void refresh();
    void askToClear();

    Challenges& m_challenges;
    QStringList m_names;
    std::unique_ptr<Ui::ChallengesCard> m_form;
};

} // namespace wythoff
