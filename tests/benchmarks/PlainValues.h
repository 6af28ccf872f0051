#pragma once

#include <array>

// The plain engine that the gallery's values are measured beside.

struct PlainAnswer {
    double leftStop = 0;
    /// Of both sides.
    int winningMoves = 0;
};

PlainAnswer plainDomineering(int rows, int columns);
PlainAnswer plainClobber(int rows, int columns);
/// Whether Left, and Right, wins moving first: a memoised search, with the moves row by row.
std::array<bool, 2> plainDomineeringWins(int rows, int columns);
