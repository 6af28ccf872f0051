#include "gallery/boards/Board.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "gallery/boards/ValueText.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

struct BoardWords {
    Q_DECLARE_TR_FUNCTIONS(BoardWords)
};

template <typename... Cases>
struct ByKind : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
ByKind(Cases...) -> ByKind<Cases...>;

QString cutText(const Cakes& cakes, int spot)
{
    const std::optional<Cakes::Cut> cut = cakes.cutAt(spot);
    const Cake& cake = cakes.cakes()[cut ? cut->cake : spot];
    const auto sides = [](const Cake& each) { return leftToRight(each.text().replace(u'x', u'×')); };
    return cut ? BoardWords::tr("%1 into %2 pieces of %3")
                     .arg(sides(cake), QString::number(cut->pieces),
                          sides(cake.piece(cut->side, cut->pieces)))
               : sides(cake);
}

QString branchText(const Sum& sum, int spot)
{
    const std::optional<Sum::Branch> branch = sum.branchAt(spot);
    const QString term = ValueText::shown(sum.terms[branch ? branch->term : spot]->text, 24);
    return leftToRight(branch ? term + " → " + ValueText::shown(branch->option->text, 24) : term);
}

QString sideText(std::optional<Side> side)
{
    return !side ? QString() : side == Side::Left ? BoardWords::tr("Left’s") : BoardWords::tr("Right’s");
}

QString squareText(const Grid& grid, int spot)
{
    const char square = grid.squares[spot];
    if (square == Grid::empty || square == Grid::covered)
        return square == Grid::empty ? BoardWords::tr("free") : BoardWords::tr("covered");
    return sideText(square == grid.pieceOf(Side::Left) ? Side::Left : Side::Right);
}

/// A click makes the cut, and a right click takes its cake away.
void editCakes(Cakes& cakes, int spot, int step)
{
    const std::optional<Cakes::Cut> cut = cakes.cutAt(spot);
    std::vector<Cake> others = cakes.cakes();
    others.erase(others.begin() + (cut ? cut->cake : spot));
    if (step > 0 && cut)
        cakes = cakes.after(*cut);
    else if (step < 0 && !others.empty())
        cakes = Cakes(others);
}

void editSum(Sum& sum, int spot, int step)
{
    const std::optional<Sum::Branch> branch = sum.branchAt(spot);
    if (step > 0 && branch)
        sum.follow(*branch);
    else if (step < 0 && sum.termCount() > 1)
        sum.terms.erase(sum.terms.begin() + (branch ? branch->term : spot));
}

QString pickText(const Board& board, const Pick& pick)
{
    return std::visit(
        ByKind{[&](const Grid& grid) { return grid.nameOf(pick.spot); },
               [&](const Heaps& heaps) {
                   if (heaps.count() == 1)
                       return BoardWords::tr("%1 from the pile").arg(shortText(pick.amount));
                   return BoardWords::tr("%1 from pile %2").arg(shortText(pick.amount)).arg(pick.spot + 1);
               },
               [&](const FlipRow&) { return BoardWords::tr("coin %1").arg(pick.spot); },
               [&](const CoinRow& row) {
                   const QString value = leftToRight(QString::number(row.values->at(pick.spot)));
                   return pick.spot == row.first     ? BoardWords::tr("%1 from the left end").arg(value)
                          : pick.spot == row.end - 1 ? BoardWords::tr("%1 from the right end").arg(value)
                                                     : value;
               },
               [&](const Cakes& cakes) { return cutText(cakes, pick.spot); },
               [&](const Sum& sum) { return branchText(sum, pick.spot); },
               [&](const Network& network) { return network.nameOf(pick.spot); }},
        board);
}

} // namespace

Move moveOn(const std::vector<int>& spots)
{
    Move move;
    for (const int spot : spots)
        move.push_back({spot});
    return move;
}

bool touches(const Move& move, int spot)
{
    return std::any_of(move.begin(), move.end(), [spot](const Pick& pick) { return pick.spot == spot; });
}

QString textOf(const Board& board)
{
    return std::visit([](const auto& kind) { return kind.text(); }, board);
}

int spotCount(const Board& board)
{
    return std::visit(ByKind{[](const Grid& grid) { return grid.size(); },
                             [](const CoinRow& row) { return static_cast<int>(row.values->size()); },
                             [](const Network& network) { return static_cast<int>(network.links.size()); },
                             [](const auto& row) { return row.count(); }},
                      board);
}

void requireDrawable(const Board& board)
{
    if (const auto* grid = std::get_if<Grid>(&board); grid != nullptr && !grid->canBeDrawn())
        throw InputError(BoardWords::tr("A board that is drawn has at most %1 squares, and %2 along a side.")
                             .arg(Grid::mostDrawnSquares)
                             .arg(Grid::longestDrawnSide));
    if (const auto* heaps = std::get_if<Heaps>(&board);
        heaps != nullptr && heaps->count() > Heaps::mostDrawnHeaps)
        throw InputError(BoardWords::tr("At most %1 piles can be drawn.").arg(Heaps::mostDrawnHeaps));
}

bool hasMovingPieces(const Board& board)
{
    const auto* grid = std::get_if<Grid>(&board);
    return grid != nullptr && grid->pieces != Grid::Pieces::Dominoes;
}

QString moveText(const Board& board, const Move& move)
{
    const bool hasHeaps = std::holds_alternative<Heaps>(board);
    if (hasMovingPieces(board) && std::get<Grid>(board).pieces == Grid::Pieces::Animals)
        return (std::get<Grid>(board).squares[move.front().spot] == 't' ? BoardWords::tr("the toad on %1")
                                                                        : BoardWords::tr("the frog on %1"))
            .arg(pickText(board, move.front()));
    if (move.size() == 1)
        return pickText(board, move.front());
    if (std::holds_alternative<Grid>(board) && move.size() == 3)
        return BoardWords::tr("%1, arrow to %2")
            .arg(moveText(board, {move[0], move[1]}), pickText(board, move[2]));
    QStringList spots;
    for (const Pick& pick : move)
        spots << (std::holds_alternative<Grid>(board) ? pickText(board, pick)
                                                      : QString::number(pick.spot + (hasHeaps ? 1 : 0)));
    const QString list = leftToRight(
        spots.join(std::holds_alternative<Grid>(board) ? QStringLiteral("–") : QStringLiteral(", ")));
    if (hasHeaps)
        return BoardWords::tr("%1 each from piles %2").arg(shortText(move.front().amount), list);
    return std::holds_alternative<FlipRow>(board) ? BoardWords::tr("coins %1").arg(list) : list;
}

QString spotText(const Board& board, const Pick& pick)
{
    const int spot = pick.spot;
    const QString state = std::visit(
        ByKind{
            [&](const Grid& grid) { return squareText(grid, spot); },
            [&](const Cakes& cakes) {
                return sideText(cakes.cutAt(spot) ? std::optional(cakes.cutAt(spot)->side) : std::nullopt);
            },
            [&](const Sum& sum) {
                return sideText(sum.branchAt(spot) ? std::optional(sum.branchAt(spot)->side) : std::nullopt);
            },
            [&](const Heaps& heaps) {
                return BoardWords::tr("which holds %1").arg(shortText(heaps.sizes[spot]));
            },
            [&](const FlipRow& row) {
                return row.heads[spot] ? BoardWords::tr("heads") : BoardWords::tr("tails");
            },
            [&](const CoinRow& row) {
                return spot >= row.first && spot < row.end ? BoardWords::tr("free") : BoardWords::tr("taken");
            },
            [&](const Network& network) {
                return network.links[spot].state == Network::State::Free ? BoardWords::tr("free")
                                                                         : BoardWords::tr("taken");
            }},
        board);
    return pickText(board, pick) + (state.isEmpty() ? state : ", " + state);
}

std::optional<Board> resized(Board board, Qt::Orientation direction, int step)
{
    const bool isAcross = direction == Qt::Horizontal;
    const auto resize = [&](auto& row, const auto& added) {
        row.resize(std::max<std::ptrdiff_t>(0, std::ssize(row) + step), added);
        return isAcross && !row.empty();
    };
    const bool fits = std::visit(ByKind{[&](Grid& grid) {
                                            Grid next{grid.columns + (isAcross ? step : 0), {}, grid.pieces};
                                            const int rows = grid.rows() + (isAcross ? 0 : step);
                                            for (int spot = 0; spot < rows * next.columns; ++spot)
                                                next.squares += grid.contains(next.cellOf(spot))
                                                                    ? grid.at(next.cellOf(spot))
                                                                    : Grid::empty;
                                            grid = next;
                                            return grid.size() > 0 && grid.canBeDrawn() &&
                                                   (isAcross || grid.pieces != Grid::Pieces::Animals);
                                        },
                                        [&](Heaps& heaps) { return resize(heaps.sizes, BigInt(1)); },
                                        [&](FlipRow& row) { return resize(row.heads, true); },
                                        [&](CoinRow& row) {
                                            std::vector values(row.left().begin(), row.left().end());
                                            const bool hasCoins = resize(values, 1);
                                            row = CoinRow::of(std::move(values));
                                            return hasCoins;
                                        },
                                        [](auto&) { return false; }},
                                 board);
    return fits ? std::optional(board) : std::nullopt;
}

Board edited(Board board, int spot, int step)
{
    std::visit(
        ByKind{[&](Grid& grid) {
                   const std::string_view kinds = grid.alphabet();
                   grid.squares[spot] =
                       kinds[(kinds.find(grid.squares[spot]) + (step > 0 ? 1 : kinds.size() - 1)) %
                             kinds.size()];
               },
               [&](Cakes& cakes) { editCakes(cakes, spot, step); },
               [&](Sum& sum) { editSum(sum, spot, step); },
               [&](Heaps& heaps) { heaps.sizes[spot] = std::max<BigInt>(0, heaps.sizes[spot] + step); },
               [&](FlipRow& row) { row.heads[spot] = !row.heads[spot]; },
               [&](CoinRow& row) {
                   std::vector<std::int64_t> values = *row.values;
                   values[spot] += step;
                   row = CoinRow::of(std::move(values));
               },
               [&](Network& network) {
                   Network::State& state = network.links[spot].state;
                   state = state == Network::State::Free ? Network::State::Claimed : Network::State::Free;
                   if (step < 0)
                       network.links.erase(network.links.begin() + spot);
               }},
        board);
    return board;
}

} // namespace wythoff::gallery
