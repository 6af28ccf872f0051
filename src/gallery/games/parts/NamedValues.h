#pragma once

#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// The value of a position, in the notation. Throws InputError if it has none, or that is not found.
QString valueTextOf(const Game& game, const Board& board, const QString& typed, Detail detail,
                    Progress& progress);

/// A sum with each `name(position)` in it replaced by that position's value. Throws InputError.
QString withNamedValues(const QString& sum, Detail detail, Progress& progress);

} // namespace wythoff::gallery
