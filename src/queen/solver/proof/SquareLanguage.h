#pragma once

#include "queen/game/automata/Automaton.h"
#include "queen/game/automata/DigitWalk.h"

#include <mutex>

namespace wythoff {

/// The squares that an automaton accepts: found by region, and counted. Any thread may ask.
class SquareLanguage {
public:
    SquareLanguage(Automaton automaton, const PlaceValues& places);

    const Automaton& automaton() const { return m_automaton; }
    /// Over the words that are long enough for that number.
    DigitWalk walkTo(const BigInt& largest) const;

    // These are for a set whose rows have at most `spare` digits more than their columns.
    /// How many squares lie left of the column.
    BigInt countBefore(const BigInt& x, int spare) const;
    /// The column of the square with that number, and how many of that column's squares come before it.
    std::pair<BigInt, BigInt> columnOf(BigInt number, int spare) const;

private:
    /// For each state, in how many ways the digits of y can lead there.
    using Ways = std::vector<std::pair<int, BigInt>>;

    bool goesOn(int state, int left) const;
    Ways after(const Ways& ways, int digitOfX) const;
    /// The mutex must be held.
    BigInt countBeyond(const Ways& ways, int left) const;

    Automaton m_automaton;
    const PlaceValues& m_places;
    /// By n, and by state: whether a word of n more letters is accepted. From m_cycleStart on the list
    /// repeats.
    std::vector<std::vector<bool>> m_goesOn;
    int m_cycleStart = 0;
    /// States of one kind have as many words of each length.
    std::vector<int> m_kinds;
    /// By n, and by kind: how many words of n letters. It grows as far as it is needed.
    mutable std::vector<std::vector<BigInt>> m_counts;
    mutable std::mutex m_mutex;
};

} // namespace wythoff
