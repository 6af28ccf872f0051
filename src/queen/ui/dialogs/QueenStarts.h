#pragma once

#include "classroom/ui/Starts.h"
#include "queen/model/BoardController.h"

class QComboBox;
class QLineEdit;

namespace wythoff {

/// Squares to start from, under the current rule.
class QueenStarts : public Starts {
    Q_OBJECT

public:
    QueenStarts(GameModel& game, DisplayModel& display, BoardController& controller, Messages& messages)
        : m_game(game), m_display(display), m_controller(controller), m_messages(messages)
    {
    }

    void addRows(QFormLayout& form) override;
    QList<Start> offered() const override;
    QList<Size> sizes() const override;
    Start ofSize(const QList<int>& sizes) const override;
    Start atRandom(const QList<int>& sizes) const override;
    void begin(const QJsonObject& scene, const Players& players, const Match& match, int begins) override;
    void usePicture() override;

private:
    enum Way { Pictured, Typed, Clicked, PlacedBySecond };

    Start startAt(const std::vector<Square>& queens) const;
    std::vector<Square> typedQueens() const;

    GameModel& m_game;
    DisplayModel& m_display;
    BoardController& m_controller;
    Messages& m_messages;
    QComboBox* m_way = nullptr;
    QLineEdit* m_square = nullptr;
};

} // namespace wythoff
