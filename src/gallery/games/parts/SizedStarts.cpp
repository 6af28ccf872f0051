#include "gallery/games/parts/SizedStarts.h"

#include "common/text/NumberText.h"

namespace wythoff::gallery {

namespace {

struct StartWords {
    Q_DECLARE_TR_FUNCTIONS(StartWords)
};

/// Gives a number below the limit.
using Dice = std::function<int(int)>;

Board usualStart(const Game& game)
{
    return game.read(game.info().starts.front());
}

QString listOf(int count, const char* separator, const std::function<QString(int)>& item)
{
    QStringList items;
    for (int index = 0; index < count; ++index)
        items << item(index);
    return items.join(QLatin1String(separator));
}

QString gridText(Grid::Pieces pieces, const QList<int>& sizes, const Dice& dice)
{
    const int columns = sizes.last();
    const int count = pieces == Grid::Pieces::Animals ? columns : sizes[0] * columns;
    Grid grid{columns, std::string(count, Grid::empty), pieces};
    const int each = pieces == Grid::Pieces::Animals ? std::max(1, count / 3) : 1;
    for (int spot = 0; spot < count; ++spot) {
        if (pieces == Grid::Pieces::Stones)
            grid.squares[spot] = grid.pieceOf(static_cast<Side>((spot / columns + spot % columns) % 2));
        else if (pieces != Grid::Pieces::Dominoes && (spot < each || spot >= count - each))
            grid.squares[spot] = grid.pieceOf(spot < each ? Side::Left : Side::Right);
        else if (dice && pieces != Grid::Pieces::Animals && dice(5) == 0)
            grid.squares[spot] = Grid::covered;
    }
    for (int spot = count - 1; dice && spot > 0; --spot) // std::shuffle differs between libraries.
        std::swap(grid.squares[spot], grid.squares[dice(spot + 1)]);
    return grid.text();
}

/// Without dice it is the regular one.
QString startText(const Board& kind, const QList<int>& sizes, const Dice& dice)
{
    const auto pick = [&](const QStringList& items, int index) {
        return items.at(dice ? dice(static_cast<int>(items.size()))
                             : 3 * index % static_cast<int>(items.size()));
    };
    if (const auto* grid = std::get_if<Grid>(&kind))
        return gridText(grid->pieces, sizes, dice);
    if (std::holds_alternative<Heaps>(kind))
        return listOf(sizes[0], ",", [&](int heap) {
            return QString::number(dice ? 1 + dice(sizes[1]) : std::max(1, sizes[1] - sizes[0] + 1 + heap));
        });
    if (std::holds_alternative<FlipRow>(kind))
        return listOf(sizes[0], "",
                      [&](int coin) { return dice && coin + 1 < sizes[0] && dice(2) == 0 ? "T" : "H"; });
    if (std::holds_alternative<CoinRow>(kind))
        return listOf(sizes[0], ",", [&](int coin) {
            return pick({"1", "2", "5", "10", "20", "50", "5"}, coin);
        });
    if (std::holds_alternative<Sum>(kind))
        return listOf(sizes[0], " + ", [&](int term) {
            return pick({"+-1", "*", "1/2", "^", "-1", "{2|0}", "*2"}, term);
        });
    if (std::holds_alternative<Cakes>(kind))
        return listOf(dice ? 2 : 1, "+", [&](int) {
            return QStringLiteral("%1x%2")
                .arg(dice ? 1 + dice(sizes[0]) : sizes[0])
                .arg(dice ? 1 + dice(sizes[1]) : sizes[1]);
        });
    Network network = Network::read("bridgit:" + QString::number(sizes[0]));
    if (dice) { // One link is claimed and one is cut, as after a move of each.
        network.links.at(dice(static_cast<int>(network.links.size()))).state = Network::State::Claimed;
        network.links.erase(network.links.begin() + dice(static_cast<int>(network.links.size())));
    }
    return network.text();
}

} // namespace

std::vector<Measure> measuresOf(const Game& game)
{
    const Board board = usualStart(game);
    const auto sides = [](int rows, int columns, int most) {
        return std::vector<Measure>{{StartWords::tr("Rows"), 1, most, rows},
                                    {StartWords::tr("Columns"), 2, most, columns}};
    };
    if (const auto* grid = std::get_if<Grid>(&board))
        return grid->pieces == Grid::Pieces::Animals
                   ? std::vector<Measure>{{StartWords::tr("Squares"), 3, 20, grid->columns}}
                   : sides(grid->rows(), grid->columns, 12);
    if (const auto* cakes = std::get_if<Cakes>(&board))
        return sides(cakes->extent().row, cakes->extent().column, 30);
    if (const auto* heaps = std::get_if<Heaps>(&board))
        return {{StartWords::tr("Piles"), 1, 8, heaps->count()},
                {StartWords::tr("Largest pile"), 1, 1000, static_cast<int>(toMachine(heaps->largest()))}};
    if (std::holds_alternative<Network>(board))
        return {{StartWords::tr("Size"), 2, 10, 3}};
    if (std::holds_alternative<Sum>(board))
        return {{StartWords::tr("Parts"), 1, 6, 2}};
    return {{StartWords::tr("Coins"), 2, 32, spotCount(board)}};
}

Board startOfSize(const Game& game, const QList<int>& sizes)
{
    return game.read(startText(usualStart(game), sizes, {}));
}

Board randomStart(const Game& game, const QList<int>& sizes, std::minstd_rand& random)
{
    const Board kind = usualStart(game);
    for (int tries = 1;; ++tries) {
        Board board = game.read(
            startText(kind, sizes, [&](int limit) { return static_cast<int>(random() / 7 % limit); }));
        if (tries == 50 || (!game.winner(board, Side::Left) && !game.winner(board, Side::Right)))
            return board;
    }
}

QString nameOfStart(const Board& board)
{
    const auto sides = [](int rows, int columns) {
        return leftToRight(QStringLiteral("%1 × %2").arg(rows).arg(columns));
    };
    if (const auto* grid = std::get_if<Grid>(&board))
        return sides(grid->rows(), grid->columns);
    if (const auto* cakes = std::get_if<Cakes>(&board))
        return cakes->cakeCount() == 1 ? sides(cakes->extent().row, cakes->extent().column)
                                       : StartWords::tr("Cakes: %1").arg(cakes->cakeCount());
    if (std::holds_alternative<Heaps>(board))
        return leftToRight(textOf(board).left(40).replace(u',', ", "));
    if (const auto* sum = std::get_if<Sum>(&board))
        return StartWords::tr("Parts: %1").arg(sum->termCount());
    return (std::holds_alternative<Network>(board) ? StartWords::tr("Links: %1")
                                                   : StartWords::tr("Coins: %1"))
        .arg(spotCount(board));
}

} // namespace wythoff::gallery
