#pragma once

#include "common/math/Budget.h"
#include "gallery/search/MaskMap.h"
#include "gallery/solver/Cells.h"
#include "gallery/solver/Prospects.h"
#include "gallery/values/Side.h"

namespace wythoff::gallery {

/// Who wins at Domineering, without values: far quicker on a board that is still in one piece.
/// `Squares` is std::uint64_t or WideBits.
template <typename Squares>
class DomineeringSearch {
public:
    static bool holds(const Cell& size)
    {
        constexpr int bits = 8 * sizeof(Squares);
        return size.row * size.column <= bits && std::max(size.row, size.column) < bits;
    }

    /// For positions within those bounds.
    DomineeringSearch(const Bounds& bounds, Budget& budget);

    /// Moving first. Throws PastLimit.
    bool wins(const Cells& free, Side mover);
    /// Without a search. Once wins() has said yes, this holds for at least one of the options.
    bool isKnownLoss(const Cells& free, Side mover) const;
    /// Those whose moves had to be tried.

private:
    /// Some squares in Left's view, in Right's, and in the three flips of Right's.
    using Images = std::array<Squares, 5>;

    /// Each is a move's rank in the order of trying, times 128, plus its first square in the mover's view.
    struct Moves {
        std::array<int, 128> ranked;
        int count = 0;
    };

    Images imagesOf(const Cells& free) const;
    Images after(Images board, int mover, unsigned first) const;
    /// The same for all flips, and without the squares that stand alone.
    PackedMasks<sizeof(Squares) / 8> keyOf(const Images& board) const;
    bool isKnownLoss(const Images& board, int mover) const;
    bool remember(const Images& board, int mover, bool wins);

    /// Lists the moves that the bounds do not refute; or returns true if they show that one wins.
    bool winsAtOnce(const Images& board, int mover, Moves& moves) const;
    bool search(const Images& board, int mover);
    /// Tries the cuts first.
    bool decide(const Images& board, int mover);
    std::vector<std::array<Images, 2>> cutsAgainst(const Images& board, int side) const;

    Budget& m_budget;
    Cell m_corner;
    /// By side.
    std::array<DominoView<Squares>, 2> m_views;
    std::array<std::vector<Images>, 2> m_imagesOfSquare;
    std::array<DenseMap<sizeof(Squares) / 8, bool>, 2> m_known;
};

extern template class DomineeringSearch<std::uint64_t>;
extern template class DomineeringSearch<WideBits>;

} // namespace wythoff::gallery
