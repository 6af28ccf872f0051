#pragma once

#include "classroom/ui/LessonActions.h"
#include "classroom/ui/TaskBar.h"
#include "common/widgets/Preferences.h"

class QLabel;

namespace Ui {
class StepBar;
}

namespace wythoff {

/// The strip below the board: a lesson's caption and task, or, while presenting without one, how the game
/// stands.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Classroom& classroom, const LessonActions& actions, Preferences& preferences);
    ~StepBar() override;

    /// A page's own tools, which show while it is in front.
    void addTools(const QString& page, QWidget* tools);
    TaskBar& taskBar() const { return *m_taskBar; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitCaption();
    QString titleText() const;
    QString captionText() const;

    Classroom& m_classroom;
    const LessonPlayer& m_player;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::StepBar> m_form;
    QLabel* m_caption;
    TaskBar* m_taskBar;
    std::map<QString, QWidget*> m_tools;
};

} // namespace wythoff
