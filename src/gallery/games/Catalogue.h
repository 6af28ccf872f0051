#pragma once

#include "gallery/games/Game.h"

namespace wythoff::gallery {

// Each is defined in the file of its name.
GamePtr makeCram();
GamePtr makeMockTurtles();
GamePtr makeNim();
GamePtr makeMoore(int width);
GamePtr makePiles();
GamePtr makeSwitching();
GamePtr makeCoins();
GamePtr makeDomineering();
GamePtr makeAmazons();
GamePtr makeClobber();
GamePtr makeToads();
GamePtr makeMaundy();
GamePtr makeSumGame();
/// "1,2,3,4". Throws InputError.
GamePtr makeSubtraction(const QString& amounts);
/// Throws InputError for a game that has no such form.
GamePtr makeMisere(GamePtr usual);

/// Begins the name of a game's misère form.
constexpr QLatin1String miserePrefix("misere-");

/// As `wythoff games` lists them; ":k" stands for a number, and ":a,b,c" for several.
QStringList gameNames();
/// One game for each name, with its usual number.
std::vector<GamePtr> allGames();
/// The same, the easiest first.
std::vector<GamePtr> gamesByDifficulty();
/// Throws InputError.
GamePtr gameNamed(const QString& name, bool isMisere = false);

constexpr int widestMoore = 8;

} // namespace wythoff::gallery
