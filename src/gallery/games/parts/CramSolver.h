#pragma once

#include "gallery/games/Game.h"
#include "gallery/solver/CramRegion.h"

#include <map>
#include <mutex>

namespace wythoff::gallery {

/// Who wins at Cram: by the values of the regions, or by pairing where they are too large.
class CramSolver {
    Q_DECLARE_TR_FUNCTIONS(CramSolver)

public:
    /// A region of this many squares takes a moment.
    static constexpr int quickSquares = 24;

    static std::vector<Move> dominoesOn(const Grid& grid);
    /// The free squares that a domino can still cover.
    static Cells playableCells(const Grid& grid);
    /// The moves after which the half turn pairs the board. First come those that pair it about its middle.
    static std::vector<Move> pairingMoves(const Grid& grid);

    Analysis analyse(const Grid& grid, Detail detail, Progress& progress) const;
    /// No value for a region of more than `mostSquares` that has not been solved before.
    std::optional<CramRegion> solved(const Cells& region, int mostSquares, Progress& progress) const;

private:
    std::optional<Analysis> byValues(const Grid& grid, int mostSquares, Progress& progress) const;

    mutable std::mutex m_mutex;
    mutable std::map<Cells, CramRegion> m_solved;
};

} // namespace wythoff::gallery
