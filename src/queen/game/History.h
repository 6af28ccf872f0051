#pragma once

#include "queen/game/Rules.h"

namespace wythoff {

/// A game as a list of positions and a cursor; move i leads from position i to position i + 1.
class History {
public:
    explicit History(const Position& start) : m_positions{start} {}

    const Position& start() const { return m_positions.front(); }
    const Position& current() const { return m_positions[m_cursor]; }
    const Position& position(int index) const { return m_positions[index]; }
    const std::vector<Move>& moves() const { return m_moves; }
    int length() const { return static_cast<int>(m_moves.size()); }
    int cursor() const { return m_cursor; }

    /// Plays a legal move at the cursor, in place of whatever followed there.
    void play(const Rules& rules, const Move& move);
    void moveCursor(int index);

    bool operator==(const History& other) const = default;

private:
    std::vector<Position> m_positions;
    std::vector<Move> m_moves;
    int m_cursor = 0;
};

} // namespace wythoff
