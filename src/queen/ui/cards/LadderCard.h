#pragma once

#include "queen/model/classroom/Ladder.h"

#include <QWidget>
#include <functional>

namespace Ui {
class LadderCard;
}

namespace wythoff {

/// The list of challenges, with a tick on each that is solved.
class LadderCard : public QWidget {
    Q_OBJECT

public:
    /// `start` may first ask about an unsaved lesson.
    LadderCard(Ladder& ladder, const LessonModel& lesson, const std::function<void(int)>& start);
    ~LadderCard() override;

private:
    void refresh();
    void askToClear();

    Ladder& m_ladder;
    QStringList m_names;
    std::unique_ptr<Ui::LadderCard> m_form;
};

} // namespace wythoff
