#pragma once

#include "common/math/Budget.h"

#include <tsl/robin_map.h>

#include <optional>
#include <vector>

namespace wythoff {

/// A deterministic finite automaton. State 0 accepts nothing, whatever follows.
/// Those that the functions here return are minimal, and numbered so that equal languages give equal
/// automata.
struct Automaton {
    static constexpr int dead = 0;

    int size() const { return static_cast<int>(accepting.size()); }
    bool isEmpty() const { return start == dead; }
    int next(int state, int letter) const
    {
        return table[static_cast<std::size_t>(state) * letters + letter];
    }
    bool accepts(const std::vector<int>& word) const;
    /// The first of the shortest.
    std::optional<std::vector<int>> shortestWord() const;

    bool operator==(const Automaton& other) const = default;

    int letters = 1;
    int start = dead;
    std::vector<int> table;
    std::vector<char> accepting;
};

/// Only for finding a state again. States are compared in full.
struct NumbersHash {
    template <typename Numbers>
    std::size_t operator()(const Numbers& numbers) const
    {
        std::uint64_t hash = 0;
        for (const auto number : numbers)
            hash = (hash + static_cast<std::uint64_t>(number) + 1) * 0x9e3779b97f4a7c15;
        return static_cast<std::size_t>(hash ^ hash >> 32);
    }
};

Automaton minimised(const Automaton& automaton, Budget& budget);

/// The automaton whose states are lists of numbers. `next(state, letter)` has no value for the dead state.
template <typename State, typename Next, typename Accepts>
Automaton explored(int letters, const State& start, Next next, Accepts accepts, Budget& budget)
{
    constexpr std::size_t mostStates = 1U << 20U; // A large constant in a comparison would fill the memory.
    Automaton automaton{letters, 1, std::vector<int>(letters), {0}};
    std::vector<State> states{start};
    tsl::robin_map<State, int, NumbersHash> numbers{{start, 1}};
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (states.size() > mostStates)
            throw PastLimit(PastLimit::Cause::Memory);
        const State state = states[index];
        budget.spend(letters);
        automaton.accepting.push_back(accepts(state) ? 1 : 0);
        for (int letter = 0; letter < letters; ++letter) {
            const std::optional<State> after = next(state, letter);
            const int number =
                after ? numbers.try_emplace(*after, states.size() + 1).first->second : Automaton::dead;
            if (number > std::ssize(states))
                states.push_back(*after);
            automaton.table.push_back(number);
        }
    }
    return minimised(automaton, budget);
}

enum class Joining { Both, Either, FirstOnly, JustOne };

/// Where the second has fewer letters, it reads the first's letter modulo their number.
Automaton joined(const Automaton& first, Joining joining, const Automaton& second, Budget& budget);
/// With each letter l read as l / `hidden`: it accepts a word if some choice of the remainders is accepted.
Automaton projected(const Automaton& automaton, int hidden, Budget& budget);

} // namespace wythoff
