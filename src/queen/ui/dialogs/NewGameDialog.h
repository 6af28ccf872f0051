#pragma once

#include "queen/model/BoardController.h"

#include <QDialog>

namespace Ui {
class NewGameDialog;
}

namespace wythoff {

/// Starts a game under the current rule. It stays open, with the cause, if the square is refused.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(GameModel& game, DisplayModel& display, BoardController& controller, Messages& messages,
                  QWidget* parent);
    ~NewGameDialog() override;

    void accept() override;

private:
    enum Start { Random, Typed, Clicked, PlacedBySecond };

    Players players() const;
    Match match() const;
    std::vector<Square> typedQueens() const;
    void refresh();

    GameModel& m_game;
    DisplayModel& m_display;
    BoardController& m_controller;
    Messages& m_messages;
    std::unique_ptr<Ui::NewGameDialog> m_form;
    std::array<int, 2> m_score;
};

} // namespace wythoff
