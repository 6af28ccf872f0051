#pragma once

#include "classroom/ui/LessonActions.h"
#include "common/widgets/Preferences.h"

#include <QWidget>

namespace Ui {
class NotesWindow;
}

namespace wythoff {

/// For the teacher alone: the step's expected answer, its notes, and what Page Down will do.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    NotesWindow(Classroom& classroom, const LessonActions& actions, const Preferences& preferences,
                Shell& shell, QWidget* page);
    ~NotesWindow() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QString comingText() const;

    const TaskModel& m_task;
    const LessonPlayer& m_player;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::NotesWindow> m_form;
};

} // namespace wythoff
