#pragma once

#include "common/math/Progress.h"
#include "gallery/solver/Cells.h"

namespace wythoff::gallery {

/// A region of free squares in Cram, solved.
struct CramRegion {
    /// Each square is a bit of a 32-bit mask.
    static constexpr int mostSquares = 32;

    struct Domino {
        /// Indices of the cells.
        int first;
        int second;
        /// The Grundy value of what it leaves.
        int value;
    };

    static CramRegion solve(const Cells& cells, Progress& progress);

    int value = 0;
    std::vector<Domino> dominoes;
};

} // namespace wythoff::gallery
