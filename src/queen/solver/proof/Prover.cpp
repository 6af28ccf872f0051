#include "queen/solver/proof/Prover.h"

#include "queen/solver/proof/ColdCheck.h"
#include "queen/solver/proof/Guess.h"
#include "queen/solver/proof/GuessData.h"
#include "queen/solver/proof/ProvedSolution.h"

#include <deque>
#include <map>
#include <mutex>

namespace wythoff {

namespace {

/// For all the checks of one attempt. It takes about a second.
constexpr Budget::Limits proofLimits{40'000'000, 1};

/// Tries each numeration on each box.
class ProofSearch {
public:
    ProofSearch(LinearRule rule, Progress& progress) : m_rule(std::move(rule)), m_progress(progress)
    {
        for (const PlaceValues& places : PlaceValues::all())
            m_numerations.push_back(&places);
    }

    ProofAttempt settle(const GuessData& data, const Budget::Limits& limits)
    {
        ProofAttempt attempt{.obstacle = ProofAttempt::Obstacle::NoAutomaton};
        m_budget.renew(limits, &m_progress);
        try {
            for (const std::int64_t side : data.sides) {
                const std::optional<std::vector<Cell>> cells =
                    m_numerations.empty() ? std::nullopt : data.cellsIn(side, m_progress);
                if (!cells)
                    break;
                attempt.side = side;
                if (const std::shared_ptr<const Proof> proof = guessAndCheck(*cells, side))
                    return {proof, ProofAttempt::Obstacle::None, side};
            }
        } catch (const PastLimit&) {
            attempt.obstacle = ProofAttempt::Obstacle::TooIntricate;
        }
        return attempt;
    }

    /// On to the next Grundy value.
    void remove(const Proof& proof)
    {
        m_numerations = {proof.places};
        m_removed.push_back(proof.squares);
        m_checks.clear();
    }

private:
    std::shared_ptr<const Proof> guessAndCheck(const std::vector<Cell>& cells, std::int64_t side)
    {
        for (const PlaceValues* places : std::vector(m_numerations)) {
            m_progress.checkpoint();
            const Guess guess = guessAutomaton(cells, side, *places, m_budget);
            if (guess.isHopeless)
                std::erase(m_numerations, places);
            if (guess.automaton && isWorthChecking(*guess.automaton, *places, cells, side) &&
                !checkIn(*places).faultOf(*guess.automaton))
                return std::make_shared<const Proof>(Proof{places, *guess.automaton});
        }
        return nullptr;
    }

    /// Refuting a large guess can take the whole budget, so it must have stopped changing with the data.
    bool isWorthChecking(const Automaton& guess, const PlaceValues& places, const std::vector<Cell>& cells,
                         std::int64_t side)
    {
        constexpr int mostUntriedStates = 64;
        constexpr std::size_t samples = 2000;
        if (guess.size() > mostUntriedStates)
            return guessAutomaton(cells, toMachine(places.place(places.lengthOf(big(side)) - 2)), places,
                                  m_budget)
                       .automaton == guess;
        for (std::size_t index = 0; index < cells.size(); index += cells.size() / samples + 1) {
            if (std::max(cells[index].x, cells[index].y) < side &&
                !guess.accepts(places.wordOf(cells[index].square())))
                return false;
        }
        return true;
    }

    const ColdCheck& checkIn(const PlaceValues& places)
    {
        const auto entry = m_checks.try_emplace(&places, m_rule, places, m_budget);
        for (std::size_t index = 0; entry.second && index < m_removed.size(); ++index)
            entry.first->second.remove(m_removed[index]);
        return entry.first->second;
    }

    LinearRule m_rule;
    Progress& m_progress;
    Budget m_budget;
    std::vector<const PlaceValues*> m_numerations;
    std::map<const PlaceValues*, ColdCheck> m_checks;
    std::vector<Automaton> m_removed;
};

} // namespace

ProofAttempt proveColdSquares(const Rules& rules, const Method& method, Progress& progress)
{
    constexpr std::size_t mostRemembered = 64;
    static std::mutex mutex;
    static std::deque<std::pair<std::string, ProofAttempt>> remembered;
    if (!rules.hasPlainTurns())
        return {.obstacle = ProofAttempt::Obstacle::HasTurns};
    const std::string key = (rules.misere ? '-' : '+') + rules.movement.condition();
    std::unique_lock lock(mutex);
    for (const auto& entry : remembered) {
        if (entry.first == key)
            return entry.second;
    }
    lock.unlock();

    const std::optional<LinearRule> rule = LinearRule::of(rules);
    ProofAttempt attempt =
        rule ? ProofSearch(*rule, progress).settle(coldSquareData(rules, method), proofLimits)
             : ProofAttempt{.obstacle = ProofAttempt::Obstacle::NotLinear};
    lock.lock();
    remembered.emplace_front(key, attempt);
    remembered.resize(std::min(remembered.size(), mostRemembered));
    return attempt;
}

ProofAttempt proveGrundyValue(const Rules& rules, const Method& method, int value, Progress& progress)
{
    ProofAttempt attempt = proveColdSquares(rules, method, progress);
    if (!attempt.proof)
        return attempt;
    ProofSearch search(LinearRule::of(rules).value(), progress);
    for (int next = 1; next <= value && attempt.proof; ++next) {
        search.remove(*attempt.proof);
        attempt = search.settle(grundyValueData(rules.movement, next), {10 * proofLimits.steps, 1});
    }
    return attempt;
}

SolutionPtr provedSolution(const Rules& rules, const Method& method, Progress& progress)
{
    const std::shared_ptr<const Proof> proof = proveColdSquares(rules, method, progress).proof;
    Budget budget;
    budget.renew(proofLimits, &progress);
    try {
        return proof ? std::make_shared<ProvedSolution>(proof, rules,
                                                        method.solve(method.quickBound(), progress)->beams(),
                                                        budget, progress)
                     : nullptr;
    } catch (const PastLimit&) {
        return nullptr;
    }
}

} // namespace wythoff
