#pragma once

#include "queen/scene/Scene.h"
#include "queen/scene/ShownAnswers.h"

namespace wythoff {

/// Everything that board and chart draw, as a value: the same for the screen, an export and a worksheet.
/// It holds no answer that the display hides.
struct Snapshot : ShownAnswers {
    /// A position as it stands on the board.
    struct Play {
        Position position;
        Wins wins = {};
        int activeQueen = 0;
        std::optional<Drawing> lastMove = {};
    };

    /// Finding the lit squares reads the whole Grundy table, so they are taken from `earlier` where they can
    /// be.
    Snapshot(Variant rule, const SolverResults& results, const Play& play, DisplayState shown,
             const Snapshot* earlier = nullptr);
    static Snapshot of(const Variant& variant, const SolutionPtr& solution, const Position& position,
                       const DisplayState& display)
    {
        return {variant, {solution}, {position}, display};
    }

    /// Whether that panel has nothing to show but that the answers are hidden.
    bool leavesEmpty(Panel panel) const;
    bool draws(Layer layer) const { return display.layers.testFlag(layer); }
    bool tells(Layer layer) const { return display.mayReveal(layer); }
    /// Of a pair that is on show, by the sieve or otherwise.
    std::optional<BigInt> pairNumber(const Square& square) const;

    Variant variant;
    Position position;
    DisplayState display;
    int activeQueen;

    /// Where a click would act: the active queen's options, or the places for pawns.
    SquareSet targets = {};
    std::optional<Ray> forbidden = {};
    SquareSet wins = {};
    std::vector<Square> sieved = {};

    /// The squares with the lit Grundy value.
    std::shared_ptr<const std::vector<Cell>> lit = nullptr;
    std::optional<Drawing> lastMove = {};
    /// The program's own arrows: a hint, a missed win, the proof that a mark is wrong.
    std::vector<Drawing> pointers = {};
    std::vector<Square> wrongMarks = {};
    /// The squares that a lesson asks the class to mark.
    std::optional<Region> taskRegion = {};

    /// The answer to a lesson's step, once it has been asked for.
    struct Answer {
        std::vector<Square> coldSquares = {};
        std::optional<double> slope = {};
        /// Of DisplayState::askedValue.
        std::optional<int> value = {};
    };
    Answer answer = {};
    /// The squares that a lone queen has stood on in this game.
    std::vector<Square> path = {};
    /// Between two people: whose turn it is, or who has won.
    std::optional<int> side = {};
};

/// The cold squares that the sieve's first steps find: two for each step, one above the diagonal and one
/// below, which are the same square on it.
std::vector<Square> sievedSquares(const Solution& solution, int steps);

/// Whether the sieve's next step, after that many, still falls within the view.
bool sieveGoesOn(const Solution& solution, int steps, const Region& view);

/// The latest move of a queen up to the history's cursor.
std::optional<Drawing> lastQueenMove(const History& history);

} // namespace wythoff
