#pragma once

#include "gallery/games/Game.h"
#include "gallery/search/Idle.h"
#include "gallery/solver/CramValues.h"

namespace wythoff::gallery {

/// Who wins at Cram: by the values of the regions, or by pairing where they are too large.
class CramSolver {
    Q_DECLARE_TR_FUNCTIONS(CramSolver)

public:
    static std::vector<Move> dominoesOn(const Grid& grid);
    /// The free squares that a domino can still cover.
    static Cells playableCells(const Grid& grid);
    /// The moves after which the half turn pairs the board. First come those that pair it about its middle.
    static std::vector<Move> pairingMoves(const Grid& grid);

    Analysis analyse(const Grid& grid, Detail detail, Progress& progress) const;
    /// Of each region, if it was found before or takes only a moment.
    std::vector<std::optional<int>> quickValues(const std::vector<Cells>& regions, Progress& progress) const;

private:
    std::unique_ptr<CramValues> takeValues(const Budget::Limits& limits, Progress& progress) const;

    mutable Idle<CramValues> m_idle;
};

} // namespace wythoff::gallery
