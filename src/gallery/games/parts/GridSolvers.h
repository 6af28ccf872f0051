#pragma once

#include "gallery/games/GridGame.h"
#include "gallery/games/parts/WinnerSearch.h"
#include "gallery/solver/BitSearch.h"

#include <map>

namespace wythoff::gallery {

// The solvers on bitboards, for games whose boards are grids.

/// No value if the live squares fit no frame. A strip of animals is one row of 64 bits, whatever the frame.
inline std::optional<Placing> placingOf(const Grid& grid)
{
    if (grid.pieces != Grid::Pieces::Animals)
        return Placing::of(GridGame::liveCells(grid));
    return grid.size() <= 64 ? std::optional(Placing{Frame(), {}, false}) : std::nullopt;
}

/// The free squares, or a layer for each side, as BitRules.h has them.
template <typename Position>
Position positionOf(const Grid& grid, const Placing& placing)
{
    Position position{};
    for (const Cell& cell : GridGame::liveCells(grid)) {
        for (std::size_t layer = 0; layer < position.size(); ++layer) {
            if (grid.at(cell) != grid.pieceOf(opposite(static_cast<Side>(layer))))
                position[layer] |= placing.bitOf(cell);
        }
    }
    return position;
}

/// Turning a board of dominoes exchanges the players.
inline bool exchangesSides(const Grid& grid, const Placing& placing)
{
    return placing.isTurned && grid.pieces == Grid::Pieces::Dominoes;
}

/// On bitboards where a region fits them, and otherwise by the game's own moves.
template <typename Rules>
class GridEvaluator : public Evaluator {
public:
    explicit GridEvaluator(const GridGame& game) : m_game(game)
    {
        for (const unsigned width : Frame::widths)
            m_onBits.emplace_back(table(), rulesIn<Rules>(Frame(width)));
    }

    Value valueOf(const Board& board) override { return valueOf(board, 0); }

private:
    Value valueOf(const Board& board, int depth)
    {
        const Grid& grid = std::get<Grid>(board);
        // Part by part, each region lies in its own narrowest frame, and is found there again.
        if (const std::optional<Placing> placing = placingOf(grid); placing && placing->frame.isSquare())
            return onBits(grid, *placing);
        budget().spend(grid.size());
        Value sum = Value::Zero;
        for (const ValuedGame::Part& part : m_game.partsOf(board))
            sum = table().add(sum, regionValue(std::get<Grid>(part.board), depth));
        return sum;
    }

    Value onBits(const Grid& grid, const Placing& placing)
    {
        const Value value =
            m_onBits.at(placing.frame.index()).valueOf(positionOf<typename Rules::Position>(grid, placing));
        return exchangesSides(grid, placing) ? table().negative(value) : value;
    }

    Value regionValue(const Grid& region, int depth)
    {
        if (const std::optional<Placing> placing = placingOf(region))
            return onBits(region, *placing);
        const std::pair key(region.columns, region.squares);
        if (const auto known = m_wide.find(key); known != m_wide.end())
            return known->second;
        if (depth == Budget::longestGame)
            throw PastLimit(PastLimit::Cause::Moves);
        Options options;
        for (const Side side : {Side::Left, Side::Right}) {
            const std::optional<int> ideal = m_game.idealOption(region, side);
            m_game.forEachMove(region, side, [&](const Move& move) {
                const Value option = valueOf(m_game.after(region, side, move), depth + 1);
                options.at(indexOf(side)).push_back(option);
                return !ideal || option != table().number(*ideal);
            });
        }
        const Value value = table().make(std::move(options));
        budget().hold(120 + region.squares.size());
        return m_wide[key] = value;
    }

    const GridGame& m_game;
    /// By frame.
    std::vector<RegionValues<Rules>> m_onBits;
    std::map<std::pair<int, std::string>, Value> m_wide;
};

template <typename Rules>
class GridSearch : public WinnerSearch {
public:
    /// Null if the board fits no frame. BitSearch.h explains `smallRegion`.
    static std::unique_ptr<WinnerSearch> of(const Board& board, Ending ending, int smallRegion = 0)
    {
        const std::optional<Placing> placing = placingOf(std::get<Grid>(board));
        return placing ? std::make_unique<GridSearch>(*placing, ending,
                                                      ending == Ending::Normal ? smallRegion : 0)
                       : nullptr;
    }

    GridSearch(const Placing& placing, Ending ending, int smallRegion)
        : m_placing(placing),
          m_search(table(), rulesIn<Rules>(placing.frame), ending == Ending::Misere, smallRegion)
    {
    }

private:
    bool wins(const Board& board, Side mover) override
    {
        return m_search.wins(placed(board), placed(board, mover));
    }
    bool isKnownLoss(const Board& board, Side mover) override
    {
        return m_search.isKnownLoss(placed(board), placed(board, mover));
    }

    typename Rules::Position placed(const Board& board) const
    {
        return positionOf<typename Rules::Position>(std::get<Grid>(board), m_placing);
    }
    Side placed(const Board& board, Side side) const
    {
        return exchangesSides(std::get<Grid>(board), m_placing) ? opposite(side) : side;
    }

    Placing m_placing;
    BitSearch<Rules> m_search;
};

} // namespace wythoff::gallery
