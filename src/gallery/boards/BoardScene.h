#pragma once

#include "gallery/boards/Board.h"
#include "gallery/boards/Overlay.h"

namespace wythoff::gallery {

/// All that a picture of a board shows.
struct BoardScene {
    struct Played {
        Move move;
        Side side;
    };

    /// An arrow from spot to spot, or a circle if they are the same.
    using Drawing = std::array<int, 2>;

    static BoardScene of(const Board& board) { return {board, board}; }

    Board board;
    /// It sets the scale, so that pieces keep their places during a game.
    Board start;
    std::vector<Played> played = {};
    Side mover = Side::Left;
    /// The picks of a move that is being made.
    Move draft = {};
    Move hint = {};
    /// The spots that can be picked next, in ascending order.
    std::vector<int> openSpots = {};
    Overlay overlay = {};
    /// Before the last move.
    std::optional<Board> earlier = {};
    std::vector<Drawing> drawings = {};
};

} // namespace wythoff::gallery
