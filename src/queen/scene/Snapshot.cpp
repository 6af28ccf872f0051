#include "queen/scene/Snapshot.h"

namespace wythoff {

Snapshot Snapshot::of(const Variant& variant, const SolutionPtr& solution, const Position& position,
                      const Staging& staging, const std::vector<Move>& winningMoves, int activeQueen)
{
    const Rules& rules = variant.rules();
    Snapshot snapshot{variant, solution, position, staging, activeQueen};
    snapshot.targets = position.pawnsDue ? rules.blocking->blockable.options(position.queen())
                                         : rules.options(position, activeQueen);
    if (!rules.mayImitate(position))
        snapshot.forbidden = rules.imitatingMoves(position);
    for (const Move& move : winningMoves) {
        if (move.queen == activeQueen)
            snapshot.wins.push_back(move.to);
    }
    snapshot.sieved = sievedSquares(*solution, staging.sieveSteps);
    return snapshot;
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

} // namespace wythoff
