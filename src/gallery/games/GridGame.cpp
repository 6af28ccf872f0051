#include "gallery/games/GridGame.h"

#include <algorithm>
#include <random>

namespace wythoff::gallery {
namespace {

/// Alpha-beta on a game's estimates.
class Lookahead {
public:
    static constexpr int won = 1'000'000;

    Lookahead(const GridGame& game, Progress& progress) : m_game(game), m_progress(progress) {}

    bool isSpent() const { return m_squaresSeen > 4'000'000; }

    /// For the mover. It means nothing once the work is spent, unless the depth is 0.
    int score(const Board& board, Side mover, int depth, int floor, int ceiling)
    {
        m_progress.checkpoint();
        m_squaresSeen += spotCount(board) + 20;
        if (depth == 0)
            return m_game.estimate(std::get<Grid>(board)) * (mover == Side::Left ? 1 : -1);
        int best = -won - depth;
        m_game.forEachMove(board, mover, [&](const Move& move) {
            best = std::max(best, -score(m_game.after(board, mover, move), opposite(mover), depth - 1,
                                         -ceiling, -std::max(floor, best)));
            return best < ceiling && !isSpent();
        });
        return best;
    }

private:
    const GridGame& m_game;
    Progress& m_progress;
    std::int64_t m_squaresSeen = 0;
};

} // namespace

Cells GridGame::liveCells(const Grid& grid)
{
    Cells cells;
    for (int spot = 0; spot < grid.size(); ++spot) {
        if (grid.squares[spot] != grid.outside())
            cells.push_back(grid.cellOf(spot));
    }
    return cells;
}

std::vector<ValuedGame::Part> GridGame::partsOf(const Board& board) const
{
    const Grid& grid = std::get<Grid>(board);
    std::vector<Part> parts;
    for (const Cells& cells : regions(grid)) {
        const Cells shifted = shiftedToCorner(cells);
        Grid region{.pieces = grid.pieces};
        for (const Cell& cell : shifted)
            region.columns = std::max(region.columns, cell.column + 1);
        region.squares.assign(static_cast<std::size_t>(shifted.back().row + 1) * region.columns,
                              grid.outside());
        std::vector<int> spots;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            spots.push_back(grid.spotOf(cells[index]));
            region.squares[region.spotOf(shifted[index])] = grid.squares[spots.back()];
        }
        parts.push_back({std::move(region), std::move(spots)});
    }
    return parts;
}

Move GridGame::guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const
{
    constexpr int deepest = 8;
    std::vector<Move> all = moves(board, mover, SIZE_MAX);
    std::shuffle(all.begin(), all.end(), std::minstd_rand(static_cast<unsigned>(seed)));
    Lookahead lookahead(*this, progress);
    // Each round begins with the best of the last, so an unfinished round can only improve on it.
    for (int depth = 0; depth < deepest && !lookahead.isSpent(); ++depth) {
        int best = -2 * Lookahead::won;
        for (auto move = all.begin(); move != all.end(); ++move) {
            const int score = -lookahead.score(after(board, mover, *move), opposite(mover), depth,
                                               -2 * Lookahead::won, -best);
            if (depth > 0 && lookahead.isSpent())
                break;
            if (score > best) {
                best = score;
                std::rotate(all.begin(), move, move + 1);
            }
        }
    }
    return all.front();
}

Move PieceGame::withPick(Move picks, const Pick& pick) const
{
    if (!picks.empty() && picks.back() == pick)
        picks.pop_back();
    else
        picks.push_back(pick);
    return picks;
}

} // namespace wythoff::gallery
