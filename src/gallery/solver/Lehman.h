#pragma once

#include "common/math/Progress.h"
#include "gallery/solver/TwoForests.h"

namespace wythoff::gallery {

/// The switching game between vertices 0 and 1, solved by Lehman's theorem. Links are named by their index.
struct Lehman {
    enum class Winner { Short, FirstPlayer, Cut };

    /// The claimed links must be contracted already.
    static Lehman solve(int vertices, const std::vector<TwoForests::Ends>& links, bool findsMoves,
                        Progress& progress);

    Winner winner = Winner::Cut;
    /// Where the first player wins.
    std::vector<int> shortMoves;
    std::vector<int> cutMoves;
    /// Unless Cut wins: two trees that share no link and span the same vertices, 0 and 1 among them.
    std::array<std::vector<int>, 2> trees;
    /// Where the first player wins, the tree that needs an imaginary link from 0 to 1.
    std::optional<int> incompleteTree;
};

} // namespace wythoff::gallery
