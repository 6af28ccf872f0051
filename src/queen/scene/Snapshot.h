#pragma once

#include "queen/scene/Scene.h"

namespace wythoff {

/// Everything that board and chart draw, as a value: the same for the screen, an export and a worksheet.
struct Snapshot {
    /// Fills in the options, the winning moves and the sieve's squares.
    static Snapshot of(const Variant& variant, const SolutionPtr& solution, const Position& position,
                       const Staging& staging, const std::vector<Move>& winningMoves = {},
                       int activeQueen = 0);

    bool draws(Layer layer) const { return staging.layers.testFlag(layer); }
    bool tells(Layer layer) const { return !staging.hideAnswers || draws(layer); }

    Variant variant;
    SolutionPtr solution;
    Position position;
    Staging staging;
    int activeQueen = 0;
    /// Where a click would act: the active queen's options, or the places for pawns.
    Rays targets = {};
    std::optional<Ray> forbidden = {};
    std::vector<Square> wins = {};
    std::vector<Square> sieved = {};

    SolutionPtr compared = nullptr;
    GrundyPtr grundy = nullptr;
    /// The squares with the lit Grundy value.
    std::shared_ptr<const std::vector<Cell>> lit = nullptr;
    std::optional<Drawing> lastMove = {};
    /// The program's own arrows: a hint, a missed win, the proof that a mark is wrong.
    std::vector<Drawing> pointers = {};
    std::vector<Square> wrongMarks = {};
    /// The squares that a lesson asks the class to mark.
    std::optional<Region> taskRegion = {};
};

/// The cold squares that the sieve's first steps find: two for each step, one above the diagonal and one
/// below, which are the same square on it.
std::vector<Square> sievedSquares(const Solution& solution, int steps);

} // namespace wythoff
