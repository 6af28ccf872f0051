#pragma once

#include "queen/io/SquareJson.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

QJsonObject toJson(const SavedGame& game);
SavedGame readGame(const JsonField& json, Progress& progress);

// Parts that lessons share with games.

void writeVariant(const Variant& variant, QJsonObject& json);
Variant readVariant(const JsonField& json);
std::vector<Square> readQueens(const JsonField& json, const Variant& variant);
void writePlayers(const Players& players, QJsonObject& json);
Players readPlayers(const JsonField& json);

} // namespace wythoff
