#pragma once

#include "gallery/boards/Cakes.h"
#include "gallery/boards/Grid.h"
#include "gallery/boards/Network.h"
#include "gallery/boards/Rows.h"
#include "gallery/boards/Sum.h"

#include <variant>

namespace wythoff::gallery {

/// A position. Games of one kind of board share its notation, its picture and its editing.
using Board = std::variant<Grid, Heaps, FlipRow, CoinRow, Network, Cakes, Sum>;

/// One click's worth of a move.
struct Pick {
    /// The index of a square, heap, coin, link, cut or branch.
    int spot = 0;
    /// Of counters, from a heap.
    BigInt amount = 1;

    bool operator==(const Pick& other) const = default;
};

using Move = std::vector<Pick>;

Move moveOn(const std::vector<int>& spots);
bool touches(const Move& move, int spot);

/// In full, in the notation.
QString textOf(const Board& board);
int spotCount(const Board& board);
/// Whether a move names its squares in the order of the journey. Other moves name their spots in ascending
/// order.
bool hasMovingPieces(const Board& board);
/// Throws InputError for a board that only a command can take.
void requireDrawable(const Board& board);
/// "b2–b3", or "2 from heap 1", in the user's language.
QString moveText(const Board& board, const Move& move);
/// What the spot holds, for a screen reader.
QString spotText(const Board& board, const Pick& pick);
/// What a click on the spot makes of it while a position is set up. The step is 1 or −1.
Board edited(Board board, int spot, int step);
/// With a row, or a column, pile or coin, more or fewer. No value if that board has no such edge, or would be
/// empty.
std::optional<Board> resized(Board board, Qt::Orientation direction, int step);

} // namespace wythoff::gallery
