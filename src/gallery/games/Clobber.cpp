#include "gallery/games/Catalogue.h"

#include "gallery/games/parts/GridSolvers.h"

namespace wythoff::gallery {
namespace {

class Clobber : public PieceGame {
    Q_DECLARE_TR_FUNCTIONS(Clobber)

public:
    QString name() const override { return QStringLiteral("clobber"); }

    Info info() const override
    {
        return {.title = tr("Clobber"),
                .summary = tr("Take a neighbouring stone, and make the last capture."),
                .rules = tr("Move one of your stones onto one of the other player’s that shares a side with "
                            "it, and take that stone away."),
                .howToMove = tr("Click your stone, and then the stone that it takes. Or drag it there."),
                .notation = tr("Write rows × columns for a full board, as in 3x4, or the rows with x for "
                               "Left’s stones, o for Right’s and . for an empty square, as in xox|ox."),
                .starts = {"3x3", "xox|oxo", "xxo.xo|....xo|oxo...", "3x4", "4x4", "5x6"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left (solid)"), tr("Right (hollow)")},
                .goal = tr("Whoever cannot move loses.")};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        const Grid& grid = std::get<Grid>(board);
        for (int from = 0; from < grid.size(); ++from) {
            for (const Cell& step : sideSteps) {
                const Cell to = grid.cellOf(from) + step;
                if (grid.squares[from] == grid.pieceOf(mover) &&
                    grid.at(to) == grid.pieceOf(opposite(mover)) && !visit(moveOn({from, grid.spotOf(to)})))
                    return;
            }
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        using enum Attempt::State;
        const Grid& grid = std::get<Grid>(board);
        const Cell from = grid.cellOf(picks[0].spot);
        const char prey = grid.pieceOf(opposite(mover));
        if (grid.at(from) != grid.pieceOf(mover))
            return {Illegal, tr("Begin with one of your own stones.")};
        if (picks.size() == 1)
            return neighbours(grid, from, prey) > 0
                       ? Attempt{Unfinished, tr("Now click the stone that it takes.")}
                       : Attempt{Illegal, tr("That stone has no neighbour to take.")};
        if (picks.size() == 2 && grid.squares[picks[1].spot] == prey &&
            from.touches(grid.cellOf(picks[1].spot)))
            return {Whole};
        return {Illegal, tr("A stone takes one of the other player’s that shares a side with it.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        std::string& squares = std::get<Grid>(board).squares;
        squares[move[1].spot] = std::exchange(squares[move[0].spot], Grid::empty);
        return board;
    }

    std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const override
    {
        return GridSearch<ClobberRules>::of(board, ending, 8);
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override
    {
        return std::make_unique<GridEvaluator<ClobberRules>>(*this);
    }

    // A stone with a friend beside it can take back, and one that stands alone is out of play.
    int estimate(const Grid& grid) const override
    {
        int lead = 0;
        for (const Cell& cell : liveCells(grid)) {
            const Side side = grid.at(cell) == grid.pieceOf(Side::Left) ? Side::Left : Side::Right;
            if (neighbours(grid, cell, grid.pieceOf(opposite(side))) > 0)
                lead += (1 + neighbours(grid, cell, grid.at(cell))) * (side == Side::Left ? 1 : -1);
        }
        return lead;
    }

private:
    static int neighbours(const Grid& grid, const Cell& cell, char stone)
    {
        return static_cast<int>(std::count_if(sideSteps.begin(), sideSteps.end(), [&](const Cell& step) {
            return grid.at(cell + step) == stone;
        }));
    }

    Board parse(const QString& text) const override { return Grid::read(text, Grid::Pieces::Stones); }

    static int weightOf(const Board& board)
    {
        const Cells stones = liveCells(std::get<Grid>(board));
        return static_cast<int>(stones.size()) + 2 * blocksOf(stones);
    }

    // 4 × 4 weighs 34, 4 × 5 weighs 44, and 4 × 7 weighs 64.
    bool isWorthTrying(const Board& part, bool isBrief) const override
    {
        return weightOf(part) <= (isBrief ? 35 : 48) || moves(part, Side::Left, 9).size() < 9;
    }

    bool isWorthSearching(const Board& board, bool isBrief) const override
    {
        return weightOf(board) <= (isBrief ? 48 : 64);
    }
};

} // namespace

GamePtr makeClobber()
{
    return std::make_shared<Clobber>();
}

} // namespace wythoff::gallery
