#pragma once

#include "queen/io/SquareJson.h"
#include "queen/scene/SavedGame.h"

namespace wythoff {

constexpr auto gameFormat = "wythoff-game";
constexpr int gameVersion = 2;

/// Throws OutputError if it could not be read back.
QByteArray fileOf(const SavedGame& game);
QJsonObject toJson(const SavedGame& game);
SavedGame readGame(const JsonField& json, Progress& progress);

// Parts that lessons share with games.

void writeVariant(const Variant& variant, QJsonObject& json);
Variant readVariant(const JsonField& json);
std::vector<Square> readQueens(const JsonField& json, const Variant& variant);

} // namespace wythoff
