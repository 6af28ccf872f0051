#pragma once

#include "gallery/games/Game.h"

#include <random>

namespace wythoff::gallery {

/// One of the numbers by which a start is chosen, such as its rows.
struct Measure {
    QString name;
    int least;
    int most;
    int usual;
};

// They serve every game, by its kind of board. The same seed gives the same start on any machine.

std::vector<Measure> measuresOf(const Game& game);
/// These throw InputError where the game refuses that size.
Board startOfSize(const Game& game, const QList<int>& sizes);
/// Both sides can move in it, if that can be had.
Board randomStart(const Game& game, const QList<int>& sizes, std::minstd_rand& random);
/// "4 × 5", or "3, 4, 5": short, and free of notation.
QString nameOfStart(const Board& board);

} // namespace wythoff::gallery
