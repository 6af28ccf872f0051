#include "gallery/games/parts/CramSolver.h"

#include <algorithm>

namespace wythoff::gallery {

std::vector<Move> CramSolver::dominoesOn(const Grid& grid)
{
    std::vector<Move> dominoes;
    for (int spot = 0; spot < grid.size(); ++spot) {
        if (grid.squares[spot] != Grid::empty)
            continue;
        if ((spot + 1) % grid.columns != 0 && grid.squares[spot + 1] == Grid::empty)
            dominoes.push_back(moveOn({spot, spot + 1}));
        if (spot + grid.columns < grid.size() && grid.squares[spot + grid.columns] == Grid::empty)
            dominoes.push_back(moveOn({spot, spot + grid.columns}));
    }
    return dominoes;
}

Cells CramSolver::playableCells(const Grid& grid)
{
    const auto isFree = [&](int row, int column) {
        return row >= 0 && row < grid.rows() && column >= 0 && column < grid.columns &&
               grid.squares[grid.spotOf({row, column})] == Grid::empty;
    };
    Cells cells = grid.emptyCells();
    std::erase_if(cells, [&](const Cell& cell) {
        return !isFree(cell.row - 1, cell.column) && !isFree(cell.row + 1, cell.column) &&
               !isFree(cell.row, cell.column - 1) && !isFree(cell.row, cell.column + 1);
    });
    return cells;
}

std::vector<Move> CramSolver::pairingMoves(const Grid& grid)
{
    std::vector<Move> moves;
    for (const Move& move : dominoesOn(grid)) {
        Grid after = grid;
        after.squares[move[0].spot] = after.squares[move[1].spot] = Grid::covered;
        const Cells left = playableCells(after);
        if (halfTurnOf(left) == HalfTurn::Pairs)
            moves.insert(std::equal(after.squares.begin(), after.squares.end(), after.squares.rbegin())
                             ? moves.begin()
                             : moves.end(),
                         move);
    }
    return moves;
}

std::optional<CramRegion> CramSolver::solved(const Cells& region, int mostSquares, Progress& progress) const
{
    const Cells shape = shiftedToCorner(region);
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_solved.find(shape); known != m_solved.end())
            return known->second;
    }
    if (std::ssize(region) > mostSquares)
        return std::nullopt;
    CramRegion solution = CramRegion::solve(shape, progress);
    const std::scoped_lock lock(m_mutex);
    return m_solved.emplace(shape, std::move(solution)).first->second;
}

std::optional<Analysis> CramSolver::byValues(const Grid& grid, int mostSquares, Progress& progress) const
{
    std::vector<Cells> regions = regionsOf(grid.emptyCells());
    // The largest first, so that no time is spent before a refusal.
    std::stable_sort(regions.begin(), regions.end(),
                     [](const Cells& a, const Cells& b) { return a.size() > b.size(); });
    std::vector<CramRegion> solutions;
    int sum = 0;
    for (const Cells& region : regions) {
        const std::optional<CramRegion> solution = solved(region, mostSquares, progress);
        if (!solution)
            return std::nullopt;
        sum ^= solutions.emplace_back(*solution).value;
    }
    std::vector<std::vector<int>> wins;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        for (const CramRegion::Domino& domino : solutions[index].dominoes) {
            if ((sum ^ solutions[index].value) == domino.value)
                wins.push_back(
                    {grid.spotOf(regions[index][domino.first]), grid.spotOf(regions[index][domino.second])});
        }
    }
    std::sort(wins.begin(), wins.end());
    std::vector<Move> moves;
    std::transform(wins.begin(), wins.end(), std::back_inserter(moves), moveOn);
    Analysis analysis = Analysis::ofImpartial(moves);
    analysis.value = nimberText(sum);
    return analysis;
}

Analysis CramSolver::analyse(const Grid& grid, Detail detail, Progress& progress) const
{
    if (halfTurnOf(playableCells(grid)) == HalfTurn::Pairs)
        return {.outcome = Outcome::Previous, .value = nimberText(0)};
    const std::vector<Move> pairing = pairingMoves(grid);
    const bool mustSearch = pairing.empty() || detail == Detail::Everything;
    if (const std::optional<Analysis> exact =
            byValues(grid, mustSearch ? CramRegion::mostSquares : quickSquares, progress))
        return *exact;
    Analysis analysis = pairing.empty() ? Analysis() : Analysis::ofImpartial(pairing);
    analysis.listsAllMoves = false;
    analysis.limit = tr("Regions are searched up to %1 squares, and this board has a larger one.")
                         .arg(CramRegion::mostSquares);
    return analysis;
}

} // namespace wythoff::gallery
