#include "queen/io/MoveAnswerer.h"

#include "common/text/InputError.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

/// Doubles the bound, from `bound` on, until the solution is enough.
SolutionPtr solveUntil(const Variant& variant, BigInt bound, const Limits& limits, Progress& progress,
                       const std::function<bool(const Solution&)>& isEnough)
{
    const Method& method = variant.method();
    const BigInt limit = method.limit(limits);
    for (;; bound = 2 * bound + 64) {
        SolutionPtr solution = method.solve(std::min(bound, limit), progress);
        if (!solution->numberedColumns() || isEnough(*solution))
            return solution;
        if (bound >= limit)
            throw InputError(
                Variant::tr("That is past the limit: for %1 the pairs are known for x < %2, and there are "
                            "%3 of them.")
                    .arg(variant.name(), shortText(*solution->numberedColumns()),
                         shortText(*solution->pairCount())));
    }
}

} // namespace

std::string MoveAnswerer::Answer::verdictWord() const
{
    return heat == Heat::Cold ? "cold" : winningMoves.empty() ? "won" : "hot";
}

std::string MoveAnswerer::Answer::movesLine() const
{
    std::string line;
    for (const Square& to : winningMoves)
        line += (line.empty() ? "" : "; ") + to.x.get_str() + ' ' + to.y.get_str();
    return line;
}

MoveAnswerer::Answer MoveAnswerer::answer(const Square& square, Progress& progress)
{
    const Method& method = m_variant.method();
    m_variant.requireOnBoard(square);
    if (!m_judge || !m_judge->solution().reach().covers(square)) {
        BigInt bound = method.boundFor(square);
        m_variant.requireWithin(bound, m_limits);
        if (m_judge) // Growing by halves keeps a rising list from being solved afresh for each line.
            bound =
                std::clamp<BigInt>(m_judge->solution().reach().bound * 3 / 2, bound, method.limit(m_limits));
        m_judge.reset();
        m_judge.emplace(m_variant.rules(), method.solve(bound, progress));
    }
    const Rules& rules = m_variant.rules();
    const Position position = rules.start({square});
    Answer answer{Heat::Hot, {}};
    for (Move& move : m_judge->winningMoves(position))
        answer.winningMoves.push_back(std::move(move.to));
    if (rules.blocking ? m_judge->heat(position) == Heat::Cold
                       : answer.winningMoves.empty() && !(rules.misere && rules.isOver(position)))
        return {Heat::Cold, {}};
    return answer;
}

int mostDigits(const Variant& variant, const Limits& limits)
{
    return variant.method().kind == Method::Kind::Descent ? limits.descentDigits : limits.formulaDigits;
}

SolutionPtr solveColumns(const Variant& variant, const BigInt& maxX, const Limits& limits, Progress& progress)
{
    if (variant.method().kind != Method::Kind::Formula)
        variant.requireWithin(maxX, limits);
    const BigInt bound = variant.method().kind == Method::Kind::Table ? BigInt(2 * maxX + 64) : maxX;
    return solveUntil(variant, bound, limits, progress,
                      [&](const Solution& solution) { return *solution.numberedColumns() > maxX; });
}

SolutionPtr solvePairs(const Variant& variant, const BigInt& count, const Limits& limits, Progress& progress)
{
    const Method& method = variant.method();
    BigInt bound = 0;
    switch (method.kind) {
    case Method::Kind::Formula:
        break;
    case Method::Kind::Descent: // x grows by at most 2b from pair to pair.
        variant.requireWithin(count, limits);
        bound = 2 * largestParameter * count;
        break;
    case Method::Kind::Sieve: // Every column starts a pair or ends one.
        variant.requireWithin(count - 1, limits);
        bound = 2 * count;
        break;
    case Method::Kind::Table: { // A column holds at most one cold square for each pawn or residue, and one
                                // more.
        const int pawns = variant.rules().blocking ? variant.rules().blocking->pawns : largestParameter;
        variant.requireWithin(count / (pawns + 1), limits);
        bound = method.quickBound();
    }
    }
    return solveUntil(variant, bound, limits, progress,
                      [&](const Solution& solution) { return *solution.pairCount() >= count; });
}

} // namespace wythoff
