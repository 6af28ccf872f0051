#pragma once

#include "queen/ui/piles/CountersView.h"

namespace wythoff {

/// The large counters, with the choice between one pile and both.
class CountersPane : public QWidget {
public:
    CountersPane(const GameModel& game, const DisplayModel& display, BoardController& controller,
                 const Preferences& preferences);
};

} // namespace wythoff
