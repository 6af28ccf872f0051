#pragma once

#include "classroom/lesson/LessonPlayer.h"
#include "queen/ui/piles/PilesView.h"

#include <memory>

namespace Ui {
class StatusCard;
}

namespace wythoff {

/// Whose turn it is and how the game stands, with the piles and the buttons that the moment calls for.
class StatusCard : public QWidget {
    Q_OBJECT

public:
    StatusCard(GameModel& game, DisplayModel& display, BoardController& controller,
               const Preferences& preferences, const LessonPlayer& player, QAction* challenges);
    ~StatusCard() override;

    /// The button for the challenges is not needed beside their list.
    void setOffersChallenges(bool offers);

signals:
    void reviewRequested();

private:
    void showTexts();
    void showButtons();
    void refresh();

    const GameModel& m_game;
    const DisplayModel& m_display;
    const BoardController& m_controller;
    std::unique_ptr<Ui::StatusCard> m_form;
    PilesView* m_piles;
    QWidget* m_score;
    QWidget* m_playAgain;
    bool m_offersChallenges = true;
};

} // namespace wythoff
