#include "queen/solver/Method.h"

#include "queen/solver/cold/BeamEstimate.h"
#include "queen/solver/cold/BeattyChain.h"
#include "queen/solver/cold/ChainSolution.h"
#include "queen/solver/cold/ColumnScan.h"
#include "queen/solver/cold/FormulaSolver.h"
#include "queen/solver/cold/TableSolver.h"
#include "queen/solver/proof/Prover.h"

#include <algorithm>

namespace wythoff {

const BigInt& largestWindowPile()
{
    static const BigInt largest = powerOfTen(windowLimits.formulaDigits) - 1;
    return largest;
}

Method Method::formula(SolutionPtr solution)
{
    return {Kind::Formula, [solution = std::move(solution)](const BigInt&, Progress&) { return solution; }};
}

Method Method::beatty(int m, int p)
{
    return formula(
        std::make_shared<ChainSolution>(std::make_unique<BeattyChain>(m, p), BeattyChain(m, p).slope()));
}

Method Method::greedy(int m, int p)
{
    return {Kind::Scan, [m, p](const BigInt& bound, Progress& progress) {
                return solveGreedily(m, p, toMachine(bound), progress);
            }};
}

Method Method::sieve(const Rules& rules, const std::optional<Slope>& provedSlope)
{
    return {Kind::Scan, [rules, provedSlope](const BigInt& bound, Progress& progress) {
                return solveByColumnScan(rules, toMachine(bound), progress, provedSlope);
            }};
}

Method Method::table(const Rules& rules)
{
    const FormulaMoves* formula = rules.movement.formula();
    return {Kind::Table,
            [rules, solve = formula != nullptr ? solveFormula : solveByTable](const BigInt& bound,
                                                                              Progress& progress) {
                return solve(rules, static_cast<int>(toMachine(bound)) + 1, progress);
            },
            formula != nullptr ? FormulaMoves::side : 0, formula != nullptr && formula->usesSquare(),
            formula != nullptr ? beamSideOf(*formula) : 0};
}

Method Method::withProof(const Rules& rules) const
{
    Method method = *this;
    method.mayProve = rules.hasPlainTurns() && (kind == Kind::Scan || kind == Kind::Table);
    if (method.mayProve)
        method.prove = [rules, plain = *this](Progress& progress) {
            return provedSolution(rules, plain, progress);
        };
    return method;
}

SolutionPtr Method::provedInsteadOf(const BigInt& bound, const Limits& limits, Progress& progress) const
{
    return bound > (isSlow ? beamBound() : limit(limits)) ? prove(progress) : nullptr;
}

int grundySide(const Movement& movement, const Limits& limits)
{
    return movement.formula() != nullptr ? movement.formula()->grundySide() : limits.tableSide;
}

BigInt Method::boundFor(const Square& square) const
{
    if (kind == Kind::Formula)
        return 0;
    return kind == Kind::Scan ? square.smaller() : square.larger();
}

BigInt Method::limit(const Limits& limits) const
{
    switch (kind) {
    case Kind::Formula:
        return 0;
    case Kind::Descent:
        return powerOfTen(limits.descentDigits) - 1;
    case Kind::Scan:
        return big(limits.sieveColumns);
    case Kind::Table:
        return (largestSide > 0 ? largestSide : limits.tableSide) - 1;
    }
    return 0;
}

BigInt Method::quickBound() const
{
    if (kind == Kind::Descent)
        return powerOfTen(12);
    if (largestSide > 0)
        return FormulaMoves::checkedSide - 1;
    return kind == Kind::Table ? 127 : 1000;
}

BigInt Method::beamBound() const
{
    static_assert(usualBeamSide == windowLimits.tableSide);
    return beamSide > 0 ? beamSide - 1 : std::min(big(usualBeamRange), limit(windowLimits));
}

std::vector<Beam> Method::beams(Progress& progress) const
{
    std::vector<Beam> proved = solve(quickBound(), progress)->beams();
    if (!proved.empty())
        return proved;
    const SolutionPtr whole = prove(progress);
    return (whole ? whole : solve(beamBound(), progress))->beams();
}

std::int64_t Method::comparedSide() const
{
    return kind != Kind::Table ? 200'000 : isSlow ? 256 : usualBeamSide;
}

BigInt Method::boundAhead(const BigInt& needed) const
{
    return std::min(kind == Kind::Descent ? BigInt(needed * needed)
                                          : BigInt(isSlow ? needed * 5 / 4 : BigInt(2 * needed)),
                    limit(windowLimits));
}

BigInt Method::stageToward(const BigInt& solved, const BigInt& wanted) const
{
    constexpr int firstStage = 1023; // It covers most views, in a sixteenth of the time.
    if (isSlow)
        return std::min<BigInt>(2 * solved + 1, wanted);
    return kind == Kind::Table && solved < firstStage ? std::min<BigInt>(firstStage, wanted) : wanted;
}

BigInt Method::pictureBound(const Square& farthest) const
{
    return std::min(std::max(boundFor(farthest), quickBound()), limit(windowLimits));
}

BigInt Method::listBound(const BigInt& solved, const BigInt& needed, const Limits& limits) const
{
    return std::clamp<BigInt>(solved * 3 / 2, needed, limit(limits));
}

Method::Search Method::searchColumns(const BigInt& maxX) const
{
    if (kind == Kind::Formula)
        return {0, 0};
    return {maxX, kind == Kind::Table ? BigInt(2 * maxX + 64) : maxX};
}

Method::Search Method::searchPairs(const BigInt& count, int perColumn) const
{
    switch (kind) {
    case Kind::Formula:
        break;
    case Kind::Descent: // x grows by at most 2b from pair to pair.
        return {count, 2 * largestParameter * count};
    case Kind::Scan: // Every column starts a pair or ends one.
        return {count - 1, 2 * count};
    case Kind::Table:
        return {count / perColumn, quickBound()};
    }
    return {0, 0};
}

int Method::mostDigits(const Limits& limits) const
{
    return kind == Kind::Descent ? limits.descentDigits : limits.formulaDigits;
}

int Method::stripWidth() const
{
    return kind == Kind::Table ? 64 : 8192;
}

} // namespace wythoff
