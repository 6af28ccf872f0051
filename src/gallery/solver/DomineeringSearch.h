#pragma once

#include "common/math/Budget.h"
#include "gallery/search/MaskMap.h"
#include "gallery/solver/BitBoard.h"
#include "gallery/values/Side.h"

namespace wythoff::gallery {

/// Who wins at Domineering, without values: far quicker on a board that is still in one piece.
class DomineeringSearch {
public:
    explicit DomineeringSearch(Budget& budget) : m_budget(budget) {}

    /// Moving first. Throws PastLimit.
    bool wins(Bits free, Side mover);
    /// Those whose moves had to be tried.
    std::size_t positions() const { return m_known.size(); }
    /// Without a search. Once wins() has said yes, this holds for at least one of the options.
    bool isKnownLoss(Bits free, Side mover) const;

private:
    /// The board is turned after each move, so that the mover always lays upright dominoes.
    bool uprightWins(Bits free);

    Budget& m_budget;
    DenseMap<1, bool> m_known;
};

} // namespace wythoff::gallery
