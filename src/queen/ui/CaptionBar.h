#pragma once

#include "common/widgets/Preferences.h"
#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"

#include <QWidget>

class QLabel;

namespace Ui {
class CaptionBar;
}

namespace wythoff {

class TaskBar;

/// The strip below the board: a lesson's caption and task, and, while presenting, how the game stands.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        const GameActions& game;
        const ViewActions& view;
        const ClassActions& classroom;
        QAction* closeLesson;
    };

    CaptionBar(GameModel& game, const DisplayModel& display, Classroom& classroom,
               const Preferences& preferences, const Actions& actions);
    ~CaptionBar() override;

    TaskBar& taskBar() const { return *m_taskBar; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showTools();
    void fitCaption();
    QString titleText() const;
    QString captionText() const;

    const GameModel& m_game;
    const DisplayModel& m_display;
    Classroom& m_classroom;
    const Preferences& m_preferences;
    QAction* m_playAgain;
    std::unique_ptr<Ui::CaptionBar> m_form;
    QLabel* m_caption;
    QWidget* m_score;
    TaskBar* m_taskBar;
};

} // namespace wythoff
