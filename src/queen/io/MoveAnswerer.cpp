#include "queen/io/MoveAnswerer.h"

#include "common/text/InputError.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

/// Doubles the bound, until the solution is enough.
SolutionPtr solveUntil(const Variant& variant, const Method::Search& search, const Limits& limits,
                       Progress& progress, const std::function<bool(const Solution&)>& isEnough)
{
    const Method& method = variant.method();
    const BigInt limit = method.limit(limits);
    SolutionPtr proved = variant.provedOrWithin(search.least, limits, progress);
    for (BigInt bound = search.firstTry;; bound = 2 * bound + 64) {
        proved = proved ? proved : method.provedInsteadOf(bound, limits, progress);
        SolutionPtr solution = proved ? proved : method.solve(std::min(bound, limit), progress);
        if (!solution->numberedColumns() || isEnough(*solution))
            return solution;
        const bool seemsEndless =
            (proved || (method.largestSide > 0 && bound >= 127)) && solution->isUnnumbered();
        if (seemsEndless && !proved) {
            proved = method.prove(progress);
            if (proved)
                continue;
        }
        if (seemsEndless)
            throw InputError(Variant::tr("The pairs of %1 cannot be numbered, because its first column may "
                                         "hold endlessly many. Ask for a box instead.")
                                 .arg(variant.shortName()));
        if (solution->numbersAllInReach())
            throw InputError(Variant::tr("%1 has only %2 pairs with piles of up to %3 digits.")
                                 .arg(variant.shortName(), shortText(*solution->pairCount()),
                                      QString::number(windowLimits.formulaDigits)));
        if (proved || bound > limit || (bound == limit && !method.mayProve))
            throw InputError(
                Variant::tr("That is past the limit: for %1 the pairs are known for x < %2, and there are "
                            "%3 of them.")
                    .arg(variant.shortName(), shortText(*solution->numberedColumns()),
                         shortText(*solution->pairCount())));
    }
}

} // namespace

std::string MoveAnswerer::Answer::verdictWord() const
{
    return heat == Heat::Cold ? "cold" : winningMoves.empty() ? "won" : "hot";
}

std::string MoveAnswerer::Answer::movesLine(std::size_t most) const
{
    std::string line;
    winningMoves.forEach([&](const Square& to) {
        line += (line.empty() ? "" : "; ") + to.x.get_str() + ' ' + to.y.get_str();
        return --most > 0;
    });
    return line;
}

MoveAnswerer::Answer MoveAnswerer::answer(const Square& square, Progress& progress)
{
    const Method& method = m_variant.method();
    m_variant.requireOnBoard(square);
    if (!m_judge || !m_judge->solution().reach().covers(square)) {
        BigInt bound = method.boundFor(square);
        const SolutionPtr proved = m_variant.provedOrWithin(bound, m_limits, progress);
        if (proved) // An automaton reads the digits of both piles.
            m_variant.provedOrWithin(square.larger(), m_limits, progress);
        else if (m_judge)
            bound = method.listBound(m_judge->solution().reach().bound, bound, m_limits);
        m_judge.reset();
        m_judge.emplace(m_variant.rules(), proved ? proved : method.solve(bound, progress));
    }
    const Rules& rules = m_variant.rules();
    const Position position = rules.start({square});
    Answer answer{Heat::Hot, std::move(m_judge->wins(position).byQueen[0])};
    if (rules.blocking ? m_judge->heat(position) == Heat::Cold
                       : answer.winningMoves.empty() && !(rules.misere && rules.isOver(position)))
        return {Heat::Cold, {}};
    return answer;
}

int mostDigits(const Variant& variant, const Limits& limits)
{
    return variant.method().mostDigits(limits);
}

SolutionPtr solveColumns(const Variant& variant, const BigInt& maxX, const Limits& limits, Progress& progress)
{
    return solveUntil(variant, variant.method().searchColumns(maxX), limits, progress,
                      [&](const Solution& solution) { return *solution.numberedColumns() > maxX; });
}

SolutionPtr solvePairs(const Variant& variant, const BigInt& count, const Limits& limits, Progress& progress)
{
    // A column holds at most one cold square for each pawn or residue, and one more; for a formula, any
    // number.
    const int perColumn = variant.method().largestSide + 1 +
                          (variant.rules().blocking ? variant.rules().blocking->pawns : largestParameter);
    return solveUntil(variant, variant.method().searchPairs(count, perColumn), limits, progress,
                      [&](const Solution& solution) { return *solution.pairCount() >= count; });
}

} // namespace wythoff
