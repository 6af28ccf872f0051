#include "queen/solver/proof/ColdCheck.h"

namespace wythoff {

std::optional<LinearRule> LinearRule::of(const Rules& rules)
{
    using enum LinearComparison::Kind;
    const std::string text = rules.movement.condition();
    const std::optional<Alternatives> moves =
        rules.hasPlainTurns() ? Formula::parse(std::u16string(text.begin(), text.end())).linear()
                              : std::nullopt;
    if (!moves)
        return std::nullopt;
    const Step corner = rules.movement.missingCorner();
    const Clause right{{Positive, {1, 0, 0, 0}, 1 - corner.dx}};
    const Clause above{{Positive, {0, 1, 0, 0}, 1 - corner.dy}};
    return LinearRule{*moves, {right, above}, rules.misere};
}

ColdCheck::ColdCheck(const LinearRule& rule, const PlaceValues& places, Budget& budget) : m_budget(budget)
{
    const Automaton squares = allSquares(places, budget);
    const Automaton moves = allMoves(places, budget);
    for (const Clause& clause : rule.moves) {
        Clause onSquare;
        Clause onMove;
        for (const LinearComparison& comparison : clause)
            (comparison.isOnSquareAlone() ? onSquare : onMove).push_back(comparison);
        m_parts.push_back({restricted(squares, Alternatives{onSquare}, places, budget),
                           restricted(moves, Alternatives{onMove}, places, budget)});
    }
    m_candidates = restricted(squares, rule.board, places, budget);
    if (rule.misere)
        m_candidates = joined(m_candidates, Joining::Both, squaresWithMoveInto(squares), budget);
}

// A move's target has no more digits than its start, so hiding it needs no padding.
Automaton ColdCheck::squaresWithMoveInto(const Automaton& targets) const
{
    Automaton all{targets.letters, Automaton::dead, std::vector<int>(targets.letters), {0}};
    for (const Part& part : m_parts) {
        const Automaton starts =
            projected(joined(part.moves, Joining::Both, targets, m_budget), targets.letters, m_budget);
        all = joined(all, Joining::Either, joined(starts, Joining::Both, part.squares, m_budget), m_budget);
    }
    return all;
}

std::optional<std::vector<int>> ColdCheck::faultOf(const Automaton& guess) const
{
    const Automaton stuck = joined(m_candidates, Joining::FirstOnly, squaresWithMoveInto(guess), m_budget);
    return joined(stuck, Joining::JustOne, guess, m_budget).shortestWord();
}

void ColdCheck::remove(const Automaton& squares)
{
    m_candidates = joined(m_candidates, Joining::FirstOnly, squares, m_budget);
}

} // namespace wythoff
