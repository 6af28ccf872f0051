#pragma once

#include "queen/solver/Judge.h"

#include <deque>

namespace wythoff {

/// A position's moves one at a time, the winning ones first. Only those that are taken cost anything.
class MoveSupply {
public:
    MoveSupply(const Rules& rules, const Position& position, Wins wins);

    bool isEmpty() const { return m_left == 0; }
    Move next();

private:
    struct Source {
        int queen;
        SquareSet squares;
        BigInt taken = 0;
    };

    static Move takeFirst(std::deque<Source>& sources, bool goesToBack);

    Wins m_wins;
    std::deque<Source> m_winning;
    std::deque<Source> m_others;
    BigInt m_left = 0;
};

} // namespace wythoff
