#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "gallery/games/parts/GridSolvers.h"

namespace wythoff::gallery {
namespace {

class Toads : public PieceGame {
    Q_DECLARE_TR_FUNCTIONS(Toads)

public:
    QString name() const override { return QStringLiteral("toads"); }

    Info info() const override
    {
        return {
            .title = tr("Toads and Frogs"),
            .summary = tr("Step and jump along a strip, and do not get stuck."),
            .rules =
                tr("Left’s toads go to the right, and Right’s frogs go to the left. An animal steps onto the "
                   "next square if it is empty, or jumps over one of the other kind onto an empty square."),
            .howToMove = tr("Click the animal that is to move."),
            .notation =
                tr("Write one row with t for a toad, f for a frog and . for an empty square, as in tt..ff"),
            .starts = {"tt...ff", "tt..ff", "t.t.f.f", "t.tf.ttfft..f", "ttt...fff", "tttt....ffff"},
            .kind = Kind::Partizan,
            .hasValues = true,
            .sideNames = {tr("Left (toads)"), tr("Right (frogs)")},
            .goal = tr("Whoever cannot move loses.")};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        const Grid& grid = std::get<Grid>(board);
        for (int from = 0; from < grid.size(); ++from) {
            if (grid.squares[from] == grid.pieceOf(mover) && landing(grid, mover, from) &&
                !visit(moveOn({from})))
                return;
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        using enum Attempt::State;
        const Grid& grid = std::get<Grid>(board);
        if (picks.size() != 1 || grid.squares[picks[0].spot] != grid.pieceOf(mover))
            return {Illegal, mover == Side::Left ? tr("Click a toad: they are solid, and face right.")
                                                 : tr("Click a frog: they are hollow, and face left.")};
        return landing(grid, mover, picks[0].spot) ? Attempt{Whole}
                                                   : Attempt{Illegal, tr("It can neither step nor jump.")};
    }

    Board after(Board board, Side mover, const Move& move) const override
    {
        Grid& grid = std::get<Grid>(board);
        std::swap(grid.squares[move[0].spot], grid.squares[landing(grid, mover, move[0].spot).value()]);
        return board;
    }

    std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const override
    {
        return ending == Ending::Misere ? GridSearch<ToadsRules>::of(board, ending) : nullptr;
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override
    {
        return std::make_unique<GridEvaluator<ToadsRules>>(*this);
    }

    // The empty squares that each animal still has before it.
    int estimate(const Grid& grid) const override
    {
        const int empties = static_cast<int>(grid.emptyCells().size());
        int passed = 0;
        int lead = 0;
        for (const char square : grid.squares) {
            passed += square == Grid::empty ? 1 : 0;
            lead += square == Grid::empty                ? 0
                    : square == grid.pieceOf(Side::Left) ? empties - passed
                                                         : -passed;
        }
        return lead;
    }

private:
    static std::optional<int> landing(const Grid& grid, Side side, int from)
    {
        const int step = side == Side::Left ? 1 : -1;
        const int to = from + (grid.at({0, from + step}) == grid.pieceOf(opposite(side)) ? 2 * step : step);
        return grid.at({0, to}) == Grid::empty ? std::optional(to) : std::nullopt;
    }

    Board parse(const QString& text) const override
    {
        const Grid grid = Grid::read(text, Grid::Pieces::Animals);
        if (grid.rows() > 1)
            throw InputError(tr("A strip has one row, not %1.").arg(grid.rows()));
        return grid;
    }

    std::vector<Cells> regions(const Grid& grid) const override
    {
        std::string live = grid.squares; // As in ToadsRules::forEachRegion.
        for (std::size_t wall = live.find("ttff"); wall != std::string::npos; wall = live.find("ttff", wall))
            live.replace(wall, 4, "####");
        live = '#' + live + '#';
        for (std::size_t spot = live.size() - 2; spot > 0; --spot)
            live[spot] = live[spot] == 't' && live[spot + 1] == '#' ? '#' : live[spot];
        std::vector<Cells> found;
        for (int spot = 1; spot <= grid.size(); ++spot) {
            if (live[spot] == '#' || (live[spot] == 'f' && live[spot - 1] == '#')) {
                live[spot] = '#';
                continue;
            }
            if (live[spot - 1] == '#')
                found.emplace_back();
            found.back().push_back({0, spot - 1});
        }
        return found;
    }
};

} // namespace

GamePtr makeToads()
{
    return std::make_shared<Toads>();
}

} // namespace wythoff::gallery
