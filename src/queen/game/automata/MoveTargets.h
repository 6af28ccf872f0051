#pragma once

#include "queen/game/automata/Automaton.h"
#include "queen/game/automata/DigitWalk.h"

namespace wythoff {

/// The squares that an automaton of moves allows from one square, however many, in order of x and then y.
class MoveTargets {
public:
    MoveTargets(const Automaton& moves, const PlaceValues& places, const Square& from);

    /// Quicker than making the set.
    static bool anyExist(const Automaton& moves, const PlaceValues& places, const Square& from);

    const BigInt& count() const { return m_counts.front(); }
    bool contains(const Square& square) const;
    Square at(BigInt index) const;
    Sighting sight(const Region& region, std::size_t most) const;

private:
    /// Negative where no target lies that way.
    int next(int node, int letter) const;
    DigitWalk walk() const;

    const PlaceValues& m_places;
    int m_letters;
    int m_length = 0;
    /// A node is a state after some of the letters. The first is the start.
    std::vector<int> m_edges;
    /// How many targets lie beyond each node.
    std::vector<BigInt> m_counts;
};

} // namespace wythoff
