#include "gallery/games/Catalogue.h"

#include "gallery/games/parts/GridSolvers.h"
#include "gallery/solver/DomineeringSearch.h"

namespace wythoff::gallery {
namespace {

template <typename Squares>
class BoundedSearch : public WinnerSearch {
public:
    explicit BoundedSearch(const Bounds& bounds) : m_search(bounds, budget()) {}

private:
    bool wins(const Board& board, Side mover) override
    {
        return m_search.wins(std::get<Grid>(board).emptyCells(), mover);
    }
    bool isKnownLoss(const Board& board, Side mover) override
    {
        return m_search.isKnownLoss(std::get<Grid>(board).emptyCells(), mover);
    }

    DomineeringSearch<Squares> m_search;
};

class Domineering : public GridGame {
    Q_DECLARE_TR_FUNCTIONS(Domineering)

public:
    QString name() const override { return QStringLiteral("domineering"); }

    Info info() const override
    {
        return {.title = tr("Domineering"),
                .summary = tr("One lays dominoes vertically, the other horizontally."),
                .rules = tr("Take turns to lay a domino on two free squares. Left’s dominoes are vertical, "
                            "and Right’s are horizontal."),
                .howToMove = tr("Click a square, and a second if there is a choice. Or drag across both."),
                .notation = tr("Write rows × columns, as in 4x5, or the rows with . for a free square and # "
                               "for a covered one, as in ...|.#.|..."),
                .starts = {"4x5", "3x3", "..#.#.|..#.#.|###..#|...#..|#.##..", "4x4", "5x5", "6x6", "8x8"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left (vertical)"), tr("Right (horizontal)")},
                .goal = tr("Whoever has no room for a domino loses.")};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        const Grid& grid = std::get<Grid>(board);
        for (int spot = 0; spot < grid.size(); ++spot) {
            const Cell next = grid.cellOf(spot) + stepOf(mover);
            if (grid.squares[spot] == Grid::empty && grid.at(next) == Grid::empty &&
                !visit(moveOn({spot, grid.spotOf(next)})))
                return;
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        using enum Attempt::State;
        const Grid& grid = std::get<Grid>(board);
        const bool isLeft = mover == Side::Left;
        if (std::any_of(picks.begin(), picks.end(),
                        [&](const Pick& pick) { return grid.squares[pick.spot] != Grid::empty; }))
            return {Illegal, tr("That square is covered.")};
        const Cell first = grid.cellOf(picks[0].spot);
        const Cell step = stepOf(mover);
        if (picks.size() == 1 && (grid.at(first + step) == Grid::empty ||
                                  grid.at(first + Cell{-step.row, -step.column}) == Grid::empty))
            return {Unfinished, isLeft ? tr("Now click the free square above or below it.")
                                       : tr("Now click the free square to its left or right.")};
        if (picks.size() == 2 && grid.cellOf(picks[1].spot) == first + step)
            return {Whole};
        return {Illegal, isLeft ? tr("Left needs two free squares, one above the other.")
                                : tr("Right needs two free squares side by side.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        for (const Pick& pick : move)
            std::get<Grid>(board).squares[pick.spot] = Grid::covered;
        return board;
    }

    std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const override
    {
        if (ending == Ending::Misere)
            return GridSearch<DominoRules>::of(board, ending);
        const Bounds bounds = boundsOf(liveCells(std::get<Grid>(board)));
        if (DomineeringSearch<std::uint64_t>::holds(bounds.size))
            return std::make_unique<BoundedSearch<std::uint64_t>>(bounds);
        return DomineeringSearch<WideBits>::holds(bounds.size)
                   ? std::make_unique<BoundedSearch<WideBits>>(bounds)
                   : nullptr;
    }

    // In a strip, the best is a domino at its end.
    std::optional<int> idealOption(const Grid& region, Side side) const override
    {
        if (region.size() != std::max(region.rows(), region.columns))
            return std::nullopt;
        return (region.size() / 2 - 1) * (side == Side::Left ? 1 : -1);
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override
    {
        return std::make_unique<GridEvaluator<DomineeringRules>>(*this);
    }

    // The dominoes that fit, and again those that the other player cannot spoil.
    int estimate(const Grid& grid) const override
    {
        const auto room = [&](Side side) {
            const Cell step = stepOf(side);
            int moves = 0;
            for (int line = 0; line < (side == Side::Left ? grid.columns : grid.rows()); ++line) {
                int run = 0;
                int safeRun = 0;
                for (Cell cell{line * step.column, line * step.row}; grid.contains(cell);
                     cell = cell + step) {
                    run = grid.at(cell) == Grid::empty ? run + 1 : 0;
                    const bool isSafe = run > 0 &&
                                        grid.at(cell + Cell{step.column, step.row}) != Grid::empty &&
                                        grid.at(cell + Cell{-step.column, -step.row}) != Grid::empty;
                    safeRun = isSafe ? safeRun + 1 : 0;
                    moves += static_cast<int>(run > 0 && run % 2 == 0) +
                             static_cast<int>(safeRun > 0 && safeRun % 2 == 0);
                }
            }
            return moves;
        };
        return room(Side::Left) - room(Side::Right);
    }

private:
    static Cell stepOf(Side side) { return side == Side::Left ? Cell{1, 0} : Cell{0, 1}; }

    Board parse(const QString& text) const override { return Grid::read(text); }

    bool isWorthTrying(const Board& part, bool isBrief) const override
    {
        const Cells cells = liveCells(std::get<Grid>(part));
        const int blocks = blocksOf(cells);
        // The window's limit is that of 2 × 18, a little above 5 × 6. Long thin regions are cheap.
        return isBrief ? blocks <= 8 || blocks + std::ssize(cells) <= 53 : blocks <= 28;
    }

    // The blocks of 8 × 8, and of 8 × 9. A short try settles larger boards that are far from even.
    bool isWorthSearching(const Board& board, bool isBrief) const override
    {
        return blocksOf(liveCells(std::get<Grid>(board))) <= (isBrief ? 49 : 56);
    }
};

} // namespace

GamePtr makeDomineering()
{
    return std::make_shared<Domineering>();
}

} // namespace wythoff::gallery
