#include "gallery/games/Catalogue.h"

#include "gallery/boards/ValueText.h"
#include "gallery/games/GridGame.h"
#include "gallery/solver/DomineeringSearch.h"

namespace wythoff::gallery {
namespace {

class Domineering : public GridGame {
    Q_DECLARE_TR_FUNCTIONS(Domineering)

public:
    QString name() const override { return QStringLiteral("domineering"); }

    Info info() const override
    {
        return {.title = tr("Domineering"),
                .summary = tr("One lays dominoes vertically, the other horizontally."),
                .rules = tr("Take turns to lay a domino on two free squares. Left’s dominoes are vertical, "
                            "and Right’s are horizontal. Whoever has no room for a domino loses."),
                .howToMove = tr("Click the two squares of your domino, or drag across them."),
                .notation = tr("Write rows × columns, as in 4x5, or the rows with . for a free square and # "
                               "for a covered one, as in ...|.#.|..."),
                .starts = {"4x5", "3x3", "..#.#.|..#.#.|###..#|...#..|#.##..", "4x4", "5x5", "6x6", "8x8"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left (vertical)"), tr("Right (horizontal)")}};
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

    Analysis analyse(const Board& board, Detail detail, Progress& progress) const override
    {
        const bool canSearch = layersOf(std::get<Grid>(board)).has_value();
        Analysis analysis =
            canSearch && detail == Detail::Outcome ? Analysis() : GridGame::analyse(board, detail, progress);
        if (canSearch && !analysis.outcome)
            search(board, detail, progress, analysis);
        return analysis;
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

    bool isWorthTrying(const Board& part, Detail detail) const override
    {
        const int blocks = thickness(std::get<Grid>(part));
        // The window's limit is that of 5 × 6. Long thin regions are cheap.
        return detail == Detail::OneMove
                   ? blocks <= 8 || blocks + std::ssize(liveCells(std::get<Grid>(part))) <= 50
                   : blocks <= 25;
    }

    /// Who wins, and with which moves, where the value is out of reach.
    void search(const Board& board, Detail detail, Progress& progress, Analysis& analysis) const
    {
        Budget budget;
        budget.renew(detail == Detail::OneMove ? Budget::instant : Budget::full, &progress);
        DomineeringSearch search(budget);
        const auto freeOf = [](const Board& position) { return layersOf(std::get<Grid>(position))->front(); };
        const auto listMoves = [&](const auto& isLoss) {
            for (const Side side : {Side::Left, Side::Right}) {
                std::vector<Move> found = moves(board, side, SIZE_MAX);
                std::erase_if(found, [&](const Move& move) {
                    return analysis.wins(side) == false ||
                           !isLoss(freeOf(after(board, side, move)), opposite(side));
                });
                analysis.best.at(indexOf(side)) = found;
            }
        };
        try {
            analysis.outcome =
                outcomeOf(search.wins(freeOf(board), Side::Left), search.wins(freeOf(board), Side::Right));
            analysis.listsAllMoves = false;
            listMoves([&](Bits free, Side mover) { return search.isKnownLoss(free, mover); });
            if (detail == Detail::Everything) {
                // Each other move is a search nearly as large as the first.
                budget.renew({Budget::brief.steps, Budget::full.bytes}, &progress);
                listMoves([&](Bits free, Side mover) { return !search.wins(free, mover); });
                analysis.listsAllMoves = true;
            }
        } catch (const PastLimit& limit) {
            if (detail != Detail::OneMove)
                analysis.limit = ValueText::messageOf(limit);
        }
    }
};

} // namespace

GamePtr makeDomineering()
{
    return std::make_shared<Domineering>();
}

} // namespace wythoff::gallery
