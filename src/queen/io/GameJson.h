#pragma once

#include "queen/io/JsonValue.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

QJsonObject toJson(const SavedGame& game);
SavedGame readGame(const JsonValue& json, Progress& progress);

// Parts that lessons share with games.

void writeVariant(const Variant& variant, QJsonObject& json);
Variant readVariant(const JsonValue& json);
std::vector<Square> readQueens(const JsonValue& json, const Variant& variant);
void writePlayers(const Players& players, QJsonObject& json);
Players readPlayers(const JsonValue& json);

} // namespace wythoff
