#include "queen/solver/proof/Claim.h"

#include "queen/solver/proof/ColdCheck.h"
#include "queen/solver/proof/Prover.h"

#include <algorithm>
#include <utility>

namespace wythoff {

namespace {

/// Outward from the corner, in growing boxes.
ClaimVerdict searchClaim(const Rules& rules, const Method& method, const Formula& claim, int side,
                         Progress& progress)
{
    for (int done = 0, edge = std::min(side, 64); done < side;
         done = std::exchange(edge, std::min(side, 4 * edge))) {
        const SolutionPtr solution = method.solve(method.boundFor({edge - 1, edge - 1}), progress);
        std::vector<bool> isCold(static_cast<std::size_t>(edge) * edge);
        for (int x = 0; x < edge; x += 64) {
            for (const Square& square : solution->coldIn({{x, 0}, {std::min(x + 64, edge) - 1, edge - 1}}))
                isCold[toMachine(square.x * edge + square.y)] = true;
        }
        for (int rim = done; rim < edge; ++rim) {
            progress.report(static_cast<double>(rim) / side);
            for (int place = 0; place <= 2 * rim; ++place) {
                const Cell cell = place < rim ? Cell{place, rim} : Cell{rim, place - rim};
                const Formula::Verdict claimed = claim.at(cell, {});
                const bool cold = isCold[cell.x * edge + cell.y];
                if (rules.movement.onBoard(cell.x, cell.y) &&
                    (claimed.fault != Formula::Fault::None || claimed.holds != cold))
                    return {claimed.fault != Formula::Fault::None ? ClaimVerdict::Kind::Faulty
                                                                  : ClaimVerdict::Kind::Different,
                            cell.square(), cold};
            }
        }
    }
    return {.kind = ClaimVerdict::Kind::SameInBox, .side = side};
}

std::optional<ClaimVerdict> decideClaim(const Rules& rules, const Method& method, const Formula& claim,
                                        Progress& progress)
{
    const std::optional<Alternatives> condition = claim.linear();
    const std::shared_ptr<const Proof> proof =
        condition ? proveColdSquares(rules, method, progress).proof : nullptr;
    if (!proof)
        return std::nullopt;
    const PlaceValues& places = *proof->places;
    Budget budget;
    budget.renew(Budget::brief, &progress);
    try {
        const Automaton board =
            restricted(allSquares(places, budget), LinearRule::of(rules).value().board, places, budget);
        const Automaton claimed = restricted(board, *condition, places, budget);
        const std::optional<std::vector<int>> word =
            joined(claimed, Joining::JustOne, proof->squares, budget).shortestWord();
        return word ? ClaimVerdict{ClaimVerdict::Kind::Different, places.squareOf(*word),
                                   proof->squares.accepts(*word)}
                    : ClaimVerdict();
    } catch (const PastLimit&) {
        return std::nullopt;
    }
}

} // namespace

ClaimVerdict judgeClaim(const Rules& rules, const Method& method, const Formula& claim, int side,
                        Progress& progress)
{
    // Most claims fail near the corner, and the nearest square is the one to show.
    ClaimVerdict nearby = searchClaim(rules, method, claim, std::min(side, 64), progress);
    if (nearby.kind != ClaimVerdict::Kind::SameInBox)
        return nearby;
    const std::optional<ClaimVerdict> decided = decideClaim(rules, method, claim, progress);
    return decided ? *decided : searchClaim(rules, method, claim, side, progress);
}

} // namespace wythoff
