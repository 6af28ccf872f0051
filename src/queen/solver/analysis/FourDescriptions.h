#pragma once

#include "common/math/Progress.h"
#include "queen/game/Square.h"

#include <array>
#include <optional>
#include <vector>

namespace wythoff {

/// Four ways to name the cold squares of Wythoff's game.
enum class Description { Beatty, Greedy, Fibonacci, Mex };

inline constexpr std::array allDescriptions{Description::Beatty, Description::Greedy, Description::Fibonacci,
                                            Description::Mex};

/// The cold squares with x, y < side. The four routines share no arithmetic.
std::vector<Cell> coldSquaresBy(Description description, int side, Progress& progress);

struct DescriptionCheck {
    /// A square that some descriptions name and others do not.
    struct Difference {
        Cell cell;
        std::array<bool, 4> named;
    };

    std::array<std::size_t, 4> counts{};
    /// Sorted.
    std::vector<Difference> differences;

    /// Whether the description names just the squares that the game itself does.
    bool agreesWithGame(Description description) const;
};

DescriptionCheck compareDescriptions(const std::array<std::vector<Cell>, 4>& sets);
DescriptionCheck checkDescriptions(int side, Progress& progress);

} // namespace wythoff
