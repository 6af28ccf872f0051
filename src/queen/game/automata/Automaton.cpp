#include "queen/game/automata/Automaton.h"

#include <algorithm>
#include <array>
#include <utility>

namespace wythoff {

bool Automaton::accepts(const std::vector<int>& word) const
{
    int state = start;
    for (const int letter : word)
        state = next(state, letter);
    return accepting[state] != 0;
}

std::optional<std::vector<int>> Automaton::shortestWord() const
{
    std::vector<std::pair<int, std::vector<int>>> reached{{start, {}}};
    std::vector<bool> isSeen(size());
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const int state = reached[index].first;
        const std::vector<int> word = reached[index].second;
        if (accepting[state] != 0)
            return word;
        for (int letter = 0; letter < letters; ++letter) {
            if (!isSeen[next(state, letter)])
                reached.emplace_back(next(state, letter), word).second.push_back(letter);
            isSeen[next(state, letter)] = true;
        }
    }
    return std::nullopt;
}

// Moore's method: states are told apart by where their letters lead, until no more can be.
Automaton minimised(const Automaton& automaton, Budget& budget)
{
    const int letters = automaton.letters;
    std::vector<int> kinds(automaton.accepting.begin(), automaton.accepting.end());
    std::vector<int> signature;
    for (std::size_t count = 0;;) {
        tsl::robin_map<std::vector<int>, int, NumbersHash> numbers;
        std::vector<int> finer(automaton.size());
        for (int state = 0; state < automaton.size(); ++state) {
            budget.spend(letters / 8 + 1);
            signature.assign(1, kinds[state]);
            for (int letter = 0; letter < letters; ++letter) {
                if (const int kind = kinds[automaton.next(state, letter)]; kind != kinds[Automaton::dead])
                    signature.push_back(kind * letters + letter);
            }
            finer[state] = numbers.try_emplace(signature, numbers.size()).first->second;
        }
        kinds = std::move(finer);
        if (std::exchange(count, numbers.size()) == numbers.size())
            break;
    }

    Automaton least{letters, Automaton::dead, {}, {}};
    std::vector<int> examples;
    std::vector<int> numbers(automaton.size(), -1);
    const auto numberOf = [&](int state) {
        if (numbers[kinds[state]] < 0) {
            numbers[kinds[state]] = static_cast<int>(examples.size());
            examples.push_back(state);
        }
        return numbers[kinds[state]];
    };
    numberOf(Automaton::dead);
    least.start = numberOf(automaton.start);
    while (least.size() < std::ssize(examples)) {
        const int example = examples[least.size()];
        least.accepting.push_back(automaton.accepting[example]);
        for (int letter = 0; letter < letters; ++letter)
            least.table.push_back(numberOf(automaton.next(example, letter)));
    }
    return least;
}

Automaton joined(const Automaton& first, Joining joining, const Automaton& second, Budget& budget)
{
    using enum Joining;
    using Pair = std::array<int, 2>;
    const auto next = [&](const Pair& state, int letter) -> std::optional<Pair> {
        const int one = first.next(state[0], letter);
        if (one == Automaton::dead && (joining == Both || joining == FirstOnly))
            return std::nullopt;
        const int other = second.next(state[1], letter % second.letters);
        if (other == Automaton::dead && (joining == Both || one == Automaton::dead))
            return std::nullopt;
        return Pair{one, other};
    };
    const auto accepts = [&](const Pair& state) {
        const bool one = first.accepting[state[0]] != 0;
        const bool other = second.accepting[state[1]] != 0;
        return joining == Both        ? one && other
               : joining == Either    ? one || other
               : joining == FirstOnly ? one && !other
                                      : one != other;
    };
    return explored(first.letters, Pair{first.start, second.start}, next, accepts, budget);
}

Automaton projected(const Automaton& automaton, int hidden, Budget& budget)
{
    using States = std::vector<int>;
    const auto next = [&](const States& states, int letter) -> std::optional<States> {
        States after;
        for (const int state : states) {
            for (int unseen = 0; unseen < hidden; ++unseen) {
                if (const int reached = automaton.next(state, letter * hidden + unseen);
                    reached != Automaton::dead)
                    after.push_back(reached);
            }
        }
        budget.spend(static_cast<int>(after.size() + states.size()));
        std::sort(after.begin(), after.end());
        after.erase(std::unique(after.begin(), after.end()), after.end());
        return after.empty() ? std::nullopt : std::optional(std::move(after));
    };
    const auto accepts = [&](const States& states) {
        return std::any_of(states.begin(), states.end(),
                           [&](int state) { return automaton.accepting[state] != 0; });
    };
    return explored(automaton.letters / hidden, States{automaton.start}, next, accepts, budget);
}

} // namespace wythoff
