#include "gallery/games/Catalogue.h"

#include "gallery/games/parts/GridSolvers.h"

namespace wythoff::gallery {
namespace {

class Amazons : public PieceGame {
    Q_DECLARE_TR_FUNCTIONS(Amazons)

public:
    QString name() const override { return QStringLiteral("amazons"); }

    Info info() const override
    {
        return {.title = tr("Amazons"),
                .summary = tr("Move a queen, shoot an arrow, and wall the other in."),
                .rules = tr("Move one of your amazons like a chess queen. From there she shoots an arrow, "
                            "which also flies like a queen, and burns the square that it hits. Nothing "
                            "passes over an amazon or a burnt square."),
                .howToMove = tr("Click an amazon, then where she goes, then where her arrow lands."),
                .notation = tr("Write the rows with x for Left’s amazons, o for Right’s, . for a free square "
                               "and # for a burnt one, as in x..|..o. The usual starts are 6x6 and 10x10."),
                .starts = {"x..#|....|.#.o", "x..|..o", "x...|o...", "x.#..|..#.o|###.#|.o#x.|..#..",
                           "x...|....|...o", "6x6", "10x10"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left (solid)"), tr("Right (hollow)")},
                .goal = tr("Whoever cannot move loses.")};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        Grid grid = std::get<Grid>(board);
        for (int from = 0; from < grid.size(); ++from) {
            if (grid.squares[from] != grid.pieceOf(mover))
                continue;
            grid.squares[from] = Grid::empty;
            for (const int to : reach(grid, from)) {
                for (const int target : reach(grid, to)) {
                    if (!visit(moveOn({from, to, target})))
                        return;
                }
            }
            grid.squares[from] = grid.pieceOf(mover);
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        using enum Attempt::State;
        Grid grid = std::get<Grid>(board);
        if (std::exchange(grid.squares[picks[0].spot], Grid::empty) != grid.pieceOf(mover))
            return {Illegal, tr("Begin with one of your own amazons.")};
        const auto reaches = [&](std::size_t index) {
            const std::vector<int> spots = reach(grid, picks[index - 1].spot);
            return std::find(spots.begin(), spots.end(), picks[index].spot) != spots.end();
        };
        if (picks.size() == 1)
            return reach(grid, picks[0].spot).empty() ? Attempt{Illegal, tr("That amazon is walled in.")}
                                                      : Attempt{Unfinished, tr("Now click where she goes.")};
        if (!reaches(1))
            return {Illegal, tr("An amazon goes in a straight line, over free squares only.")};
        if (picks.size() == 2)
            return {Unfinished, tr("Now click where her arrow lands.")};
        return picks.size() == 3 && reaches(2)
                   ? Attempt{Whole}
                   : Attempt{Illegal, tr("An arrow flies in a straight line, over free squares only.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        std::string& squares = std::get<Grid>(board).squares;
        std::swap(squares[move[0].spot], squares[move[1].spot]);
        squares[move[2].spot] = Grid::covered;
        return board;
    }

    std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const override
    {
        return GridSearch<AmazonsRules>::of(board, ending, 6);
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override
    {
        return std::make_unique<GridEvaluator<AmazonsRules>>(*this);
    }

    std::optional<int> idealOption(const Grid& region, Side side) const override
    {
        if (has(region, opposite(side)))
            return std::nullopt;
        return (static_cast<int>(region.emptyCells().size()) - 1) * (side == Side::Left ? 1 : -1);
    }

    // A square is taken to belong to the side that can reach it in fewer moves.
    int estimate(const Grid& grid) const override
    {
        const std::vector<int> left = distances(grid, Side::Left);
        const std::vector<int> right = distances(grid, Side::Right);
        int lead = 0;
        for (int spot = 0; spot < grid.size(); ++spot)
            lead += grid.squares[spot] == Grid::empty ? std::clamp(right[spot] - left[spot], -1, 1) : 0;
        return lead;
    }

private:
    static bool has(const Grid& grid, Side side)
    {
        return grid.squares.find(grid.pieceOf(side)) != std::string::npos;
    }

    template <typename Visit>
    static void forEachReached(const Grid& grid, int from, Visit visit)
    {
        const Cell start = grid.cellOf(from);
        for (const Cell& step : kingSteps) {
            for (Cell cell = start + step; grid.at(cell) == Grid::empty; cell = cell + step)
                visit(grid.spotOf(cell));
        }
    }

    static std::vector<int> reach(const Grid& grid, int from)
    {
        std::vector<int> spots;
        forEachReached(grid, from, [&](int spot) { spots.push_back(spot); });
        return spots;
    }

    static std::vector<int> distances(const Grid& grid, Side side)
    {
        std::vector<int> found(grid.size(), Grid::mostSquares);
        std::vector<int> queue;
        queue.reserve(grid.size());
        const auto arrive = [&](int spot, int distance) {
            if (distance < found[spot]) {
                found[spot] = distance;
                queue.push_back(spot);
            }
        };
        for (int spot = 0; spot < grid.size(); ++spot)
            arrive(spot, grid.squares[spot] == grid.pieceOf(side) ? 0 : Grid::mostSquares);
        for (std::size_t next = 0; next < queue.size();) {
            const int from = queue[next++];
            forEachReached(grid, from, [&](int spot) { arrive(spot, found[from] + 1); });
        }
        return found;
    }

    Board parse(const QString& text) const override { return Grid::read(text, Grid::Pieces::Amazons); }
    std::vector<Cells> regions(const Grid& grid) const override
    {
        return regionsOf(liveCells(grid), kingSteps);
    }

    bool isWorthTrying(const Board& part, bool isBrief) const override
    {
        const Grid& grid = std::get<Grid>(part);
        return !has(grid, Side::Left) || !has(grid, Side::Right) || weightOf(grid) <= (isBrief ? 17 : 23);
    }

    bool isWorthSearching(const Board& board, bool isBrief) const override
    {
        return weightOf(std::get<Grid>(board)) <= (isBrief ? 21 : 28);
    }

    // Each amazon multiplies the positions of a region that both sides can enter.
    static std::ptrdiff_t weightOf(const Grid& grid)
    {
        const Cells cells = liveCells(grid);
        return std::ssize(cells) / 2 + blocksOf(cells) + std::ssize(cells) - std::ssize(grid.emptyCells());
    }
};

} // namespace

GamePtr makeAmazons()
{
    return std::make_shared<Amazons>();
}

} // namespace wythoff::gallery
