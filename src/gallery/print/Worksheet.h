#pragma once

#include "classroom/print/Sheet.h"
#include "gallery/games/Game.h"

namespace wythoff::gallery {

/// A position to judge, with Left to move.
struct Exercise {
    Board board;
    std::vector<Move> wins;
};

bool hasWorksheets(const Game& game);
/// Up to six, of which up to two are lost. They follow from the arguments alone, so a key can be printed
/// later. Versions 0 and 1 have none in common.
std::vector<Exercise> exercisesOf(const Game& game, WorksheetLevel level, int version, Progress& progress);
/// Throws InputError for a game without worksheets.
Figure worksheetFigure(const GamePtr& game, WorksheetOptions options, Progress& progress);

} // namespace wythoff::gallery
