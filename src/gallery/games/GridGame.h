#pragma once

#include "gallery/games/ValuedGame.h"

namespace wythoff::gallery {

/// A partizan game on squares, whose board falls into regions.
class GridGame : public ValuedGame {
public:
    std::vector<Part> partsOf(const Board& board) const override;

    /// It looks a few moves ahead, as far as a fixed amount of work allows.
    Move guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const override;

    /// A guess at who is ahead: above 0 for Left.
    virtual int estimate(const Grid& grid) const = 0;
    /// As in BitRules.h.
    virtual std::optional<int> idealOption(const Grid& /*region*/, Side /*side*/) const
    {
        return std::nullopt;
    }

    /// The squares that still take part.
    static Cells liveCells(const Grid& grid);

private:
    virtual std::vector<Cells> regions(const Grid& grid) const { return regionsOf(liveCells(grid)); }
};

/// One whose moves name a piece, and then the squares that it goes to.
class PieceGame : public GridGame {
public:
    /// A second click on the last square takes it back.
    Move withPick(Move picks, const Pick& pick) const override;
};

} // namespace wythoff::gallery
