#include "queen/solver/analysis/MoveSupply.h"

namespace wythoff {

MoveSupply::MoveSupply(const Rules& rules, const Position& position, Wins wins) : m_wins(std::move(wins))
{
    m_wins.byQueen.resize(position.queens.size());
    for (int queen = 0; queen < std::ssize(position.queens); ++queen) {
        const SquareSet options = rules.options(position, queen);
        m_left += options.count();
        if (!m_wins.byQueen[queen].empty())
            m_winning.push_back({queen, m_wins.byQueen[queen]});
        if (!options.isOnRays() && !options.empty())
            m_others.push_back({queen, options});
        for (const Ray& ray : options.rays())
            m_others.push_back({queen, Rays{ray}});
    }
}

Move MoveSupply::next()
{
    --m_left;
    if (!m_winning.empty())
        return takeFirst(m_winning, false);
    for (;;) {
        // The others take turns, or an endless row would hide the column and the diagonal.
        if (Move move = takeFirst(m_others, true); !m_wins.byQueen[move.queen].contains(move.to))
            return move;
    }
}

Move MoveSupply::takeFirst(std::deque<Source>& sources, bool goesToBack)
{
    Source source = std::move(sources.front());
    sources.pop_front();
    Move move = Move::ofQueen(source.squares.at(source.taken), source.queen);
    if (++source.taken < source.squares.count())
        sources.insert(goesToBack ? sources.end() : sources.begin(), std::move(source));
    return move;
}

} // namespace wythoff
