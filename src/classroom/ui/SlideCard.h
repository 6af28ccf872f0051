#pragma once

#include "classroom/lesson/Classroom.h"

#include <QWidget>

class QAction;

namespace Ui {
class SlideCard;
}

namespace wythoff {

/// Stands in place of the board: a lesson's summary with the way on, or a caption that is the step's subject.
class SlideCard : public QWidget {
    Q_OBJECT

public:
    SlideCard(Classroom& classroom, QAction* closeLesson);
    ~SlideCard() override;

private:
    void refresh();

    const Classroom& m_classroom;
    const LessonPlayer& m_player;
    std::unique_ptr<Ui::SlideCard> m_form;
};

} // namespace wythoff
