#pragma once

#include "gallery/solver/Cells.h"

#include <QString>
#include <array>
#include <optional>

namespace wythoff::gallery {

/// Marks that explain, drawn over a board.
struct Overlay {
    struct Tint {
        int spot;
        /// From 0; neighbouring numbers are easy to tell apart.
        int colour;
        QString label = {};
        /// On a grid: the label is a value, and may spread over that many squares of its row.
        int span = 0;
    };

    std::vector<Tint> tints;
    /// Of a turn, with its row and column doubled.
    std::optional<Cell> centre = {};
    /// The colour of a link from A to B that is not there.
    std::optional<int> imaginaryLink = {};
};

/// The lost positions that differ from the present one in two piles only.
struct Slice {
    int side = 0;
    std::vector<std::array<int, 2>> lost;
    std::array<int, 2> here{};
};

} // namespace wythoff::gallery
