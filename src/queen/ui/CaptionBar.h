#pragma once

#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"
#include "queen/ui/cards/PilesView.h"

#include <memory>

namespace Ui {
class CaptionBar;
}

namespace wythoff {

/// The strip below the board: a lesson's caption, and, while presenting, the piles and how the game stands.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        const GameActions& game;
        const ViewActions& view;
        const ClassActions& classroom;
        QAction* closeLesson;
    };

    CaptionBar(GameModel& game, const Stage& stage, Classroom& classroom, BoardController& controller,
               const Preferences& preferences, const Actions& actions);
    ~CaptionBar() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitCaption();
    QString gameText() const;

    const GameModel& m_game;
    const Stage& m_stage;
    Classroom& m_classroom;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::CaptionBar> m_form;
    QLabel* m_caption;
    PilesView* m_piles;
};

} // namespace wythoff
