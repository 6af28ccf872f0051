#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/model/Messages.h"

namespace wythoff {

/// The program's own arrows on the board. They stand until the position changes or answers are withdrawn.
class Hints : public QObject {
    Q_OBJECT

public:
    Hints(const GameModel& game, DisplayModel& display, Messages& messages);

    bool canHint() const;
    void hint();
    void pointOut(const std::vector<Move>& moves);
    const std::vector<Drawing>& arrows() const { return m_arrows; }

signals:
    void changed();

private:
    void clear() { pointOut({}); }

    const GameModel& m_game;
    DisplayModel& m_display;
    Messages& m_messages;
    std::vector<Drawing> m_arrows;
};

} // namespace wythoff
