#pragma once

#include "common/widgets/Preferences.h"
#include "queen/ui/actions/ClassActions.h"

#include <QWidget>

namespace Ui {
class NotesWindow;
}

namespace wythoff {

/// For the teacher alone: the step's expected answer, its notes, and what Page Down will do.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    NotesWindow(Classroom& classroom, const ClassActions& actions, const Preferences& preferences,
                Shell& shell, QWidget* page);
    ~NotesWindow() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QString comingText() const;

    const LessonModel& m_lesson;
    const LessonPlayer& m_player;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::NotesWindow> m_form;
};

} // namespace wythoff
