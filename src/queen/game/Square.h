#pragma once

#include "common/math/BigInt.h"

#include <compare>

namespace wythoff {

/// A place on the board, or equally two piles.
struct Square {
    BigInt x;
    BigInt y;

    Square mirrored() const { return {y, x}; }
    /// The mirror image on or above the main diagonal.
    Square upper() const { return x <= y ? *this : mirrored(); }
    const BigInt& smaller() const { return x <= y ? x : y; }
    const BigInt& larger() const { return x <= y ? y : x; }

    bool operator==(const Square& other) const { return x == other.x && y == other.y; }
    bool operator<(const Square& other) const { return x != other.x ? x < other.x : y < other.y; }
};

/// A square in machine integers, for hot loops.
struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;

    Square square() const { return {big(x), big(y)}; }
    bool operator==(const Cell& other) const = default;
};

inline Cell toCell(const Square& square)
{
    return {toMachine(square.x), toMachine(square.y)};
}

/// What a move takes from the two piles.
struct Step {
    int dx = 0;
    int dy = 0;

    Step mirrored() const { return {dy, dx}; }
    bool isZero() const { return dx == 0 && dy == 0; }
    bool operator==(const Step& other) const = default;
    bool operator<(const Step& other) const { return dx != other.dx ? dx < other.dx : dy < other.dy; }
};

/// The squares from `low` to `high`, both included.
struct Region {
    Square low;
    Square high;

    BigInt width() const { return high.x - low.x + 1; }
    BigInt height() const { return high.y - low.y + 1; }
    bool isEmpty() const { return high.x < low.x || high.y < low.y; }
    Region mirrored() const { return {low.mirrored(), high.mirrored()}; }
    bool contains(const Square& square) const
    {
        return low.x <= square.x && square.x <= high.x && low.y <= square.y && square.y <= high.y;
    }
    bool operator==(const Region& other) const = default;
};

/// The `side` × `side` squares at the corner.
inline Region cornerBox(const BigInt& side)
{
    return {{0, 0}, {side - 1, side - 1}};
}

} // namespace wythoff
