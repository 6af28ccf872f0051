#include "queen/game/History.h"

#include <algorithm>
#include <cassert>

namespace wythoff {

void History::play(const Rules& rules, const Move& move)
{
    assert(!rules.objection(current(), move));
    Position next = rules.after(current(), move);
    m_moves.resize(m_cursor);
    m_positions.resize(m_cursor + 1);
    m_moves.push_back(move);
    m_positions.push_back(std::move(next));
    ++m_cursor;
}

void History::moveCursor(int index)
{
    m_cursor = std::clamp(index, 0, length());
}

} // namespace wythoff
