#pragma once

#include "classroom/play/Match.h"
#include "queen/families/Variant.h"
#include "queen/game/History.h"
#include "queen/solver/ComputerPlayer.h"

namespace wythoff {

/// A game is stored as its start and its moves, and replayed through the rules on loading.
struct SavedGame {
    Variant variant;
    Players players;
    History history;
    Match match = {};

    bool operator==(const SavedGame& other) const = default;
};

/// Throws InputError unless a game can start with these queens.
void requirePlayable(const Variant& variant, const std::vector<Square>& queens);

} // namespace wythoff
