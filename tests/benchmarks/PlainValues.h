#pragma once

// The plain engine that the gallery's values are measured beside.

struct PlainAnswer {
    double leftStop = 0;
    /// Of both sides.
    int winningMoves = 0;
};

PlainAnswer plainDomineering(int rows, int columns);
PlainAnswer plainClobber(int rows, int columns);
