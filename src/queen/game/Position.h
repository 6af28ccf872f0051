#pragma once

#include "queen/game/Square.h"

#include <array>
#include <vector>

namespace wythoff {

/// The two players are 0 and 1.
constexpr int opponentOf(int player)
{
    return 1 - player;
}

/// Everything that decides how a game can go on. Rules::after makes the next one.
struct Position {
    std::vector<Square> queens;
    /// Who moves a queen next.
    int mover = 0;

    /// Blocking: the mover's opponent has yet to set the pawns.
    bool pawnsDue = false;
    std::vector<Square> pawns;

    /// Imitation: what the last move took from the smaller pile, else 0.
    BigInt imitable = 0;
    /// Imitation: how many times running each player has imitated.
    std::array<int, 2> imitations{};

    const Square& queen() const { return queens.front(); }
    /// Who acts next, with a queen or with pawns.
    int actor() const { return pawnsDue ? opponentOf(mover) : mover; }

    bool operator==(const Position& other) const = default;
};

/// One act: a queen's move, or the setting of pawns.
struct Move {
    static Move ofQueen(const Square& to, int queen = 0) { return {false, queen, to, {}}; }
    static Move ofPawns(const std::vector<Square>& pawns) { return {true, 0, {}, pawns}; }

    bool setsPawns = false;
    int queen = 0;
    Square to;
    std::vector<Square> pawns;

    bool operator==(const Move& other) const = default;
};

} // namespace wythoff
