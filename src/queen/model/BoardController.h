#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/model/Messages.h"

namespace wythoff {

/// What a click, a dropped queen or a taken counter means, by the mode and the tool.
class BoardController : public QObject {
    Q_OBJECT

public:
    /// What the next click on the board does, in place of what the mode says.
    enum class Tool { None, PlaceQueens, Draw };

    BoardController(GameModel& game, DisplayModel& display, Messages& messages);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    /// A click or Enter on a square.
    void activate(const Square& square);
    /// A drag began on that queen.
    void liftQueen(int queen);
    void dropQueen(int queen, const Square& square);
    void draw(const Drawing& drawing) { m_display.toggleDrawing(drawing); }
    /// From the active queen's piles. Says why not, if a pile is too small or the move illegal.
    void take(const BigInt& fromX, const BigInt& fromY);
    /// The same for a typed amount; from both piles it may be two amounts.
    void takeTyped(const QString& amount, bool fromX, bool fromY);

signals:
    void toolChanged();

private:
    void playAt(const Square& square);
    void placeQueen(int queen, const Square& square);

    GameModel& m_game;
    DisplayModel& m_display;
    Messages& m_messages;
    Tool m_tool = Tool::None;
};

} // namespace wythoff
