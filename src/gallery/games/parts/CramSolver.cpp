#include "gallery/games/parts/CramSolver.h"

#include "gallery/boards/ValueText.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

// The weights of 5 × 5, of 3 × 13 and of 5 × 8.
constexpr int quickWeight = 41;
constexpr int windowWeight = 63;
constexpr int commandWeight = 68;

/// Improves the analysis step by step, so that it holds what was found if the budget runs out.
void addUpRegions(CramValues& values, const Grid& grid, int mostWeight, Detail detail, Analysis& analysis)
{
    std::vector<Cells> regions = regionsOf(grid.emptyCells());
    // The heaviest first, so that no time is spent before a refusal.
    std::stable_sort(regions.begin(), regions.end(), [](const Cells& a, const Cells& b) {
        return CramValues::weightOf(a) > CramValues::weightOf(b);
    });
    std::vector<std::pair<const Cells*, int>> solved;
    int sum = 0;
    for (const Cells& region : regions) {
        if (const std::optional<int> value = values.valueOf(region, mostWeight))
            sum ^= solved.emplace_back(&region, *value).second;
        else if (halfTurnOf(region) != HalfTurn::Pairs)
            return;
    }
    analysis.outcome = sum == 0 ? Outcome::Previous : Outcome::Next;
    analysis.value = nimberText(sum);
    const auto list = [&](CramValues::Listing listing) {
        std::vector<std::vector<int>> wins;
        for (const auto& [region, value] : solved) {
            for (const auto& [first, second] : values.dominoesLeaving(*region, sum ^ value, listing))
                wins.push_back({grid.spotOf((*region)[first]), grid.spotOf((*region)[second])});
        }
        std::sort(wins.begin(), wins.end());
        analysis.best[0].resize(wins.size());
        std::transform(wins.begin(), wins.end(), analysis.best[0].begin(), moveOn);
        analysis.best[1] = analysis.best[0];
    };
    if (sum != 0 && wantsMoves(detail)) {
        list(CramValues::Listing::Known);
        if (detail == Detail::OneMove)
            values.budget().limitSteps(Budget::instant.steps);
        list(CramValues::Listing::All);
    }
    analysis.listsAllMoves = sum == 0 || solved.size() == regions.size();
    if (analysis.listsAllMoves)
        analysis.limit.clear();
}

} // namespace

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

std::unique_ptr<CramValues> CramSolver::takeValues(const Budget::Limits& limits, Progress& progress) const
{
    std::unique_ptr<CramValues> values = m_idle.take();
    if (!values)
        values = std::make_unique<CramValues>();
    values->budget().renew(limits, &progress);
    return values;
}

std::vector<std::optional<int>> CramSolver::quickValues(const std::vector<Cells>& regions,
                                                        Progress& progress) const
{
    std::unique_ptr<CramValues> values = takeValues(Budget::instant, progress);
    std::vector<std::optional<int>> found;
    for (const Cells& region : regions) {
        found.push_back(halfTurnOf(region) == HalfTurn::Pairs ? std::optional(0) : std::nullopt);
        try {
            if (!found.back())
                found.back() = values->valueOf(region, quickWeight);
        } catch (const PastLimit&) { // It stays unknown.
        }
    }
    m_idle.keep(std::move(values));
    return found;
}

Analysis CramSolver::analyse(const Grid& grid, Detail detail, Progress& progress) const
{
    if (halfTurnOf(playableCells(grid)) == HalfTurn::Pairs)
        return {.outcome = Outcome::Previous, .value = nimberText(0)};
    const std::vector<Move> pairing = pairingMoves(grid);
    Analysis analysis = pairing.empty() ? Analysis() : Analysis::ofImpartial(pairing);
    analysis.listsAllMoves = false;
    analysis.limit = tr("A region of the board is too large to work out.");
    const bool isNeeded = pairing.empty() || detail == Detail::Value || detail == Detail::Everything;
    const int mostWeight = !isNeeded || detail == Detail::QuickValue ? quickWeight
                           : detail == Detail::OneMove               ? windowWeight
                                                                     : commandWeight;
    std::unique_ptr<CramValues> values = takeValues(limitsFor(detail), progress);
    try {
        addUpRegions(*values, grid, mostWeight, detail, analysis);
    } catch (const PastLimit& limit) {
        analysis.limit = ValueText::messageOf(limit);
    }
    m_idle.keep(std::move(values));
    return analysis;
}

} // namespace wythoff::gallery
