#pragma once

#include "queen/game/automata/Automaton.h"
#include "queen/game/automata/PlaceValues.h"

#include <span>

namespace wythoff {

struct Guess {
    /// No value if the data ran out before the states did.
    std::optional<Automaton> automaton;
    /// It would need so many states that more data is unlikely to help.
    bool isHopeless = false;
};

/// From all the set's squares in the box of that side. Nothing here need be right: ColdCheck decides.
Guess guessAutomaton(std::span<const Cell> cells, std::int64_t side, const PlaceValues& places,
                     Budget& budget);

} // namespace wythoff
