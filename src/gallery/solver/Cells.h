#pragma once

#include <array>
#include <span>
#include <vector>

namespace wythoff::gallery {

struct Cell {
    int row = 0;
    int column = 0;

    bool touches(const Cell& other) const;
    Cell operator+(const Cell& step) const { return {row + step.row, column + step.column}; }

    bool operator==(const Cell& other) const = default;
    bool operator<(const Cell& other) const
    {
        return row != other.row ? row < other.row : column < other.column;
    }
};

/// Always sorted.
using Cells = std::vector<Cell>;

/// The steps to the squares that share a side, and then to those that share a corner.
constexpr std::array<Cell, 8> kingSteps{
    {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
constexpr std::span<const Cell> sideSteps(kingSteps.data(), 4);

/// The parts that those steps join. A square that stands alone is left out.
std::vector<Cells> regionsOf(const Cells& cells, std::span<const Cell> steps = sideSteps);

struct Bounds {
    Cell corner;
    /// In rows and columns.
    Cell size;
};

Bounds boundsOf(const Cells& cells);
/// The same shape, against the top and the left edge.
Cells shiftedToCorner(Cells cells);
/// How many blocks of 2 × 2 they hold, on which the cost of solving a region mostly depends.
int blocksOf(const Cells& cells);
/// The index of the cell, or −1.
int indexIn(const Cells& cells, const Cell& cell);

/// Of cells that a half turn keeps, with its row and column doubled.
Cell doubledCentreOf(const Cells& cells);

/// What a half turn about their own centre does to some free squares.
enum class HalfTurn {
    /// It gives another shape, or leaves a square in place.
    Fails,
    /// It keeps the shape, but one domino is its own image, and so has no reply.
    Flawed,
    /// Every domino has a reply, so the player to move loses at Cram.
    Pairs,
};

HalfTurn halfTurnOf(const Cells& cells);
/// Whether a quarter turn keeps the shape and moves every square.
bool quarterTurnPairs(const Cells& cells);

} // namespace wythoff::gallery
