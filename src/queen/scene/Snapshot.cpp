#include "queen/scene/Snapshot.h"

#include <algorithm>

namespace wythoff {

Snapshot::Snapshot(Variant rule, const SolverResults& results, const Play& play, DisplayState shown,
                   const Snapshot* earlier)
    : ShownAnswers(rule.rules(), results, shown), variant(std::move(rule)), position(play.position),
      display(std::move(shown)), activeQueen(play.activeQueen),
      sieved(sievedSquares(*results.solution, display.sieveSteps)), lastMove(play.lastMove)
{
    const Rules& rules = variant.rules();
    if (rules.movement.hasOptionsAtHand(position.queens[activeQueen]))
        targets = position.pawnsDue ? rules.blocking->blockable.options(position.queen())
                                    : rules.options(position, activeQueen);
    if (!rules.mayImitate(position))
        forbidden = rules.imitatingMoves(position);
    if (judge && activeQueen < std::ssize(play.wins.byQueen))
        wins = play.wins.byQueen[activeQueen];
    if (earlier != nullptr && earlier->grundy == grundy && earlier->display.litValue == display.litValue)
        lit = earlier->lit;
    else if (grundy && display.litValue)
        lit = std::make_shared<const std::vector<Cell>>(grundy->squaresWith(*display.litValue));
}

std::optional<BigInt> Snapshot::pairNumber(const Square& square) const
{
    const auto found = std::find(sieved.begin(), sieved.end(), square);
    return hasColdSquares || found == sieved.end() ? solution->pairNumber(square)
                                                   : big((found - sieved.begin()) / 2);
}

std::vector<Square> sievedSquares(const Solution& solution, int steps)
{
    steps = static_cast<int>(clampToMachine(solution.pairCount().value_or(steps), 0, steps));
    std::vector<Square> squares;
    int number = 0;
    for (const Square& pair : steps > 0 ? solution.pairs(0, steps) : std::vector<Square>()) {
        squares.push_back(pair);
        squares.push_back(solution.lowerPair(number++));
    }
    return squares;
}

bool sieveGoesOn(const Solution& solution, int steps, const Region& view)
{
    const std::vector<Square> sieved = sievedSquares(solution, std::min(steps + 1, mostSieveSteps));
    return std::ssize(sieved) / 2 > steps && sieved.back().larger() <= view.high.smaller();
}

std::optional<Drawing> lastQueenMove(const History& history)
{
    for (int index = history.cursor() - 1; index >= 0; --index) {
        if (const Move& move = history.moves()[index]; !move.setsPawns)
            return Drawing{history.position(index).queens[move.queen], move.to};
    }
    return std::nullopt;
}

bool Snapshot::leavesEmpty(Panel panel) const
{
    if (!display.hideAnswers)
        return false;
    const bool hasPairs = hasColdSquares || display.sieveSteps > 0 || display.listedPairs > 0;
    return (panel == Panel::Chart && !hasPairs && display.mode != Mode::Discover && !display.guessedSlope) ||
           (panel == Panel::Table && !hasPairs) || (panel == Panel::Why && !judge) ||
           (panel == Panel::Grundy && !hasGrundyValues);
}

} // namespace wythoff
