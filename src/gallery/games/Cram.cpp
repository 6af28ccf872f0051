#include "gallery/games/Catalogue.h"

#include "gallery/games/parts/CramSolver.h"
#include "gallery/games/parts/GridSolvers.h"

namespace wythoff::gallery {
namespace {

class Cram : public Game {
    Q_DECLARE_TR_FUNCTIONS(Cram)

public:
    QString name() const override { return QStringLiteral("cram"); }

    Info info() const override
    {
        return {.title = tr("Cram"),
                .summary = tr("Fill a board with dominoes, and lay the last one."),
                .rules = tr("Take turns to lay a domino on two free squares, across or down."),
                .howToMove = tr("Click a square, and a second if there is a choice. Or drag across both."),
                .notation = tr("Write rows × columns, as in 4x5, or the rows with . for a free square and # "
                               "for a covered one, as in ...|.#.|..."),
                .starts = {"4x5", "3x3", "4x4", "5x5", "3x7", "6x6", "8x9"},
                .hasValues = true,
                .goal = tr("Whoever lays the last domino wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        for (const Move& domino : CramSolver::dominoesOn(std::get<Grid>(board))) {
            if (!visit(domino))
                return;
        }
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        using enum Attempt::State;
        const Grid& grid = std::get<Grid>(board);
        if (std::any_of(picks.begin(), picks.end(),
                        [&](const Pick& pick) { return grid.squares[pick.spot] != Grid::empty; }))
            return {Illegal, tr("That square is covered.")};
        if (picks.size() == 1)
            return indexIn(CramSolver::playableCells(grid), grid.cellOf(picks[0].spot)) >= 0
                       ? Attempt{Unfinished, tr("Now click a free square next to it.")}
                       : Attempt{Illegal, tr("No domino fits there.")};
        if (picks.size() != 2 || !grid.cellOf(picks[0].spot).touches(grid.cellOf(picks[1].spot)))
            return {Illegal, tr("A domino covers two squares that share a side.")};
        return {Whole};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        for (const Pick& pick : move)
            std::get<Grid>(board).squares[pick.spot] = Grid::covered;
        return board;
    }

    Analysis analyse(const Board& board, Detail detail, Progress& progress) const override
    {
        return m_solver.analyse(std::get<Grid>(board), detail, progress);
    }

    std::unique_ptr<WinnerSearch> makeSearch(const Board& board, Ending ending) const override
    {
        return GridSearch<CramRules>::of(board, ending);
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& /*analysis*/,
                                Progress& progress) const override
    {
        const Grid& grid = std::get<Grid>(board);
        return {halfTurn(grid), regions(grid, progress), trap(), quarterTurn()};
    }

    // Copying is the strategy that a pupil can learn by watching.
    Move choose(const Board& board, const std::vector<Move>& moves, std::size_t seed) const override
    {
        const std::vector<Move> pairing = CramSolver::pairingMoves(std::get<Grid>(board));
        return pairing.empty() ? Game::choose(board, moves, seed) : pairing.front();
    }

private:
    Board parse(const QString& text) const override { return Grid::read(text); }

    static Overlay twoDominoes(const std::array<int, 4>& spots, const Cell& centre)
    {
        return {{{spots[0], 0, "1"}, {spots[1], 0, "1"}, {spots[2], 1, "2"}, {spots[3], 1, "2"}}, centre};
    }

    Reason halfTurn(const Grid& grid) const
    {
        const QString title = tr("Half turn");
        if (const Cells cells = CramSolver::playableCells(grid); halfTurnOf(cells) == HalfTurn::Pairs) {
            const Cell centre = doubledCentreOf(cells);
            const Move domino = CramSolver::dominoesOn(grid).front();
            const int sum = grid.spotOf(centre);
            return {title,
                    tr("Turn the free squares half way round the cross: they look the same. So every domino "
                       "(1) has a twin (2). The other player always answers with the twin, and the player to "
                       "move runs out first."),
                    twoDominoes({domino[0].spot, domino[1].spot, sum - domino[0].spot, sum - domino[1].spot},
                                centre)};
        }
        const std::vector<Move> moves = CramSolver::pairingMoves(grid);
        if (moves.empty())
            return {title, tr("A player can copy every move if a half turn gives every domino a twin. Here "
                              "it does not, and no move makes it so.")};
        const Move& move = moves.front();
        return {title,
                tr("Lay the marked domino. Then the free squares look the same after a half turn round the "
                   "cross. From there on, answer every domino with its twin, and you win."),
                {{{move[0].spot, 0, "✓"}, {move[1].spot, 0, "✓"}},
                 doubledCentreOf(CramSolver::playableCells(std::get<Grid>(after(grid, Side::Left, move))))}};
    }

    Reason regions(const Grid& grid, Progress& progress) const
    {
        Reason reason{tr("Regions"),
                      tr("No domino joins two regions, so each is a game of its own, with a Grundy value.")};
        std::vector<BigInt> values;
        const std::vector<Cells> all = regionsOf(grid.emptyCells());
        const std::vector<std::optional<int>> known = m_solver.quickValues(all, progress);
        for (std::size_t index = 0; index < all.size(); ++index) {
            const std::optional<int> value = known[index];
            if (value)
                values.emplace_back(*value);
            for (const Cell& cell : all[index])
                reason.overlay.tints.push_back({grid.spotOf(cell), value.value_or(5),
                                                cell != all[index].front() ? QString()
                                                : value                    ? QString::number(*value)
                                                                           : "?"});
        }
        const bool isWhole = values.size() == all.size();
        reason.text += u' ' + (isWhole ? tr("Add the values in binary, without carrying. The player to move "
                                            "loses exactly when the sum is 0.")
                                       : tr("A region marked ? is too large to work out quickly."));
        if (isWhole && !values.empty())
            reason.addInBinary(values);
        return reason;
    }

    Reason trap() const
    {
        return {.title = tr("A trap"),
                .text = tr("Looking the same is not enough. After domino 1, what is left looks the same "
                           "after a half turn. But domino 2 lies on the cross, so it is its own twin. It has "
                           "no answer, and it wins."),
                .overlay = twoDominoes({0, 1, 2, 3}, {2, 1}),
                .example = read("2x2")};
    }

    Reason quarterTurn() const
    {
        return {.title = tr("Quarter turn"),
                .text = tr("A quarter turn also keeps this board as it is, but it is no way to copy. It "
                           "takes domino 1 to domino 2, yet not 2 back to 1. So answering 1 with 2 breaks "
                           "the pattern, and here it throws the win away."),
                .overlay = twoDominoes({0, 1, 3, 7}, {3, 3}),
                .example = read("4x4")};
    }

    CramSolver m_solver;
};

} // namespace

GamePtr makeCram()
{
    return std::make_shared<Cram>();
}

} // namespace wythoff::gallery
