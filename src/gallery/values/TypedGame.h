#pragma once

#include "gallery/values/ValueTable.h"

namespace wythoff::gallery {

/// A game as it was typed, with the moves that its canonical form drops. Whatever makes one may throw
/// PastLimit.
struct TypedGame {
    /// Left's, then Right's.
    using Moves = std::array<std::vector<TypedGame>, 2>;

    static TypedGame withMoves(ValueTable& table, Moves moves);
    static TypedGame sumOf(ValueTable& table, std::vector<TypedGame> terms);
    TypedGame negative(ValueTable& table) const;

    bool isCanonical() const { return moves[0].empty() && moves[1].empty(); }

    Value value = Value::Zero;
    /// Empty if they are those of the canonical form.
    Moves moves = {};
    /// Of a sum in brackets, which has no moves of its own.
    std::vector<TypedGame> terms = {};
    /// Of `moves`.
    int depth = 0;
};

} // namespace wythoff::gallery
