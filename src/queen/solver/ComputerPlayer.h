#pragma once

#include "classroom/play/Skill.h"
#include "queen/solver/Judge.h"

#include <random>

namespace wythoff {

/// The position must not be over. Where the judge does not know, this is a guess.
Move chooseAct(const Judge& judge, const Position& position, Skill skill, std::uint64_t seed,
               Progress& progress);

/// A queen's move that wins soon, or else loses late, without searching the whole graph.
/// In Wythoff's game it is the best move at any size. No value if there is no move.
std::optional<Move> sensibleMove(const Judge& judge, const Position& position);

/// The same for whoever acts next, with pawns too. The position must not be over.
Move sensibleAct(const Judge& judge, const Position& position);

/// Uniform in 0 … limit − 1.
BigInt randomBelow(const BigInt& limit, std::mt19937_64& random);

} // namespace wythoff
