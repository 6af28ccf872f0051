#pragma once

#include "queen/game/Rules.h"
#include "queen/solver/Judge.h"

#include <QString>

namespace wythoff {

/// Why the move is illegal, in a sentence.
QString objectionText(Objection objection, const Rules& rules, const Position& position, const Move& move);

/// "(13, 9) → (10, 6)", or where the pawns go.
QString moveText(const Position& position, const Move& move);

/// One after another; a long list is cut short.
QString squaresText(const std::vector<Square>& squares);
/// The queens' squares.
QString queensText(const Position& position);

/// Where the moves lead; with several queens, also where they come from.
QString movesText(const Position& position, const Wins& wins);
/// The same for whoever acts next and can win: where pawns are due, where to set them.
QString winningActsText(const Judge& judge, const Position& position);

/// One word.
QString heatText(Heat heat);

} // namespace wythoff
