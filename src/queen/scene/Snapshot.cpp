#include "queen/scene/Snapshot.h"

#include "queen/model/classroom/Discovery.h"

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

} // namespace wythoff
