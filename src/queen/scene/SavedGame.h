#pragma once

#include "queen/families/Variant.h"
#include "queen/game/History.h"
#include "queen/solver/ComputerPlayer.h"

namespace wythoff {

/// Who sits on the two sides.
struct Players {
    std::array<bool, 2> isComputer{false, true};
    Skill skill = Skill::Perfect;

    bool areTwoPeople() const { return !isComputer[0] && !isComputer[1]; }

    bool operator==(const Players& other) const = default;
};

constexpr int longestPlayerName = 24;

/// A series of games between two people or teams.
struct Match {
    /// Plain text. Empty for "Player 1" and "Player 2".
    std::array<QString, 2> names = {};
    /// The wins of each side before the present game.
    std::array<int, 2> earlierWins = {};

    bool operator==(const Match& other) const = default;
};

/// A game is stored as its start and its moves, and replayed through the rules on loading.
struct SavedGame {
    Variant variant;
    Players players;
    History history;
    Match match = {};

    bool operator==(const SavedGame& other) const = default;
};

/// The match's wins, with this game's once it has been played to its end.
std::array<int, 2> matchScore(const SavedGame& game);

/// Throws InputError unless a game can start with these queens.
void requirePlayable(const Variant& variant, const std::vector<Square>& queens);

} // namespace wythoff
