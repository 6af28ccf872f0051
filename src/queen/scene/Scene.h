#pragma once

#include "queen/scene/DisplayState.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

/// All that a lesson's step puts on the screen.
struct Scene {
    Variant variant;
    std::vector<Square> queens{{13, 9}};
    Players players;
    /// The squares that the board must show. No value: fit the game.
    std::optional<Region> view;
    /// The side of the box that the chart shows. No value: its usual one.
    std::optional<BigInt> chartSide;
    DisplayState display;

    bool operator==(const Scene& other) const = default;
};

/// The corner and the queens, with a little room.
Region regionOfGame(const Position& position);

} // namespace wythoff
