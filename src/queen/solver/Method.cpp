#include "queen/solver/Method.h"

#include "queen/solver/cold/BeattyChain.h"
#include "queen/solver/cold/ChainSolution.h"
#include "queen/solver/cold/Sieve.h"
#include "queen/solver/cold/TableSolver.h"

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
    return {Kind::Sieve, [m, p](const BigInt& bound, Progress& progress) {
                return solveGreedily(m, p, toMachine(bound), progress);
            }};
}

Method Method::sieve(const Rules& rules)
{
    return {Kind::Sieve, [rules](const BigInt& bound, Progress& progress) {
                return solveBySieve(rules, toMachine(bound), progress);
            }};
}

Method Method::table(const Rules& rules)
{
    return {Kind::Table, [rules](const BigInt& bound, Progress& progress) {
                return solveByTable(rules, static_cast<int>(toMachine(bound)) + 1, progress);
            }};
}

BigInt Method::boundFor(const Square& square) const
{
    if (kind == Kind::Formula)
        return 0;
    return kind == Kind::Sieve ? square.smaller() : square.larger();
}

BigInt Method::limit(const Limits& limits) const
{
    switch (kind) {
    case Kind::Formula:
        return 0;
    case Kind::Descent:
        return powerOfTen(limits.descentDigits) - 1;
    case Kind::Sieve:
        return big(limits.sieveColumns);
    case Kind::Table:
        return limits.tableSide - 1;
    }
    return 0;
}

BigInt Method::quickBound() const
{
    if (kind == Kind::Descent)
        return powerOfTen(12);
    return kind == Kind::Table ? 127 : 1000;
}

} // namespace wythoff
