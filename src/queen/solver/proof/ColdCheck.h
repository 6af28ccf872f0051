#pragma once

#include "queen/game/Rules.h"
#include "queen/game/automata/Comparisons.h"

namespace wythoff {

/// A rule with plain turns whose moves are linear.
struct LinearRule {
    /// No value for any other rule.
    static std::optional<LinearRule> of(const Rules& rules);

    Alternatives moves;
    Alternatives board;
    bool misere = false;
};

/// Decides, for all squares at once, whether an automaton accepts just a rule's cold squares. This, with
/// game/automata/ and FormulaCases.cpp, is all that "proved" rests on. It trusts nothing of the guess.
///
/// The words of one length are the squares of a box at the corner, and no move leaves that box. Moves take
/// counters, so by induction just one set of a box has this property: a square is in it exactly when no move
/// leads from it into the set, and in misère play when it also has a move. That set is the cold squares.
class ColdCheck {
public:
    /// All of these throw PastLimit and Cancelled.
    ColdCheck(const LinearRule& rule, const PlaceValues& places, Budget& budget);

    /// A word at which the property fails. No value: the guess is proved.
    std::optional<std::vector<int>> faultOf(const Automaton& guess) const;
    /// Takes a proved set off the board. The cold squares of what is left have the next Grundy value.
    void remove(const Automaton& squares);

private:
    /// One alternative of the rule. Apart, they keep the automata small.
    struct Part {
        Automaton squares;
        Automaton moves;
    };

    Automaton squaresWithMoveInto(const Automaton& targets) const;

    Budget& m_budget;
    std::vector<Part> m_parts;
    /// The squares that may be cold.
    Automaton m_candidates;
};

} // namespace wythoff
