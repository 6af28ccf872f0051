#pragma once

#include "classroom/handout/GameTree.h"
#include "classroom/handout/ShapeBook.h"

namespace wythoff {

/// A game as the page's script reads it: see GameTable in resources/handout/types.js.
QJsonObject gameTable(const PageGame& game, const GameTree& tree, const QSizeF& boardSize, ShapeBook& book,
                      Progress& progress);

} // namespace wythoff
