#include "queen/game/automata/MoveTargets.h"

#include <algorithm>
#include <map>
#include <utility>

namespace wythoff {

MoveTargets::MoveTargets(const Automaton& moves, const PlaceValues& places, const Square& from)
    : m_places(places), m_letters(places.radix() * places.radix())
{
    std::vector<int> states{moves.start};
    std::vector<int> nodeOf(moves.size(), -1);
    int done = 0;
    for (const int own : places.wordOf(from)) {
        ++m_length;
        for (const int end = static_cast<int>(states.size()); done < end; ++done) {
            for (int letter = 0; letter < m_letters; ++letter) {
                const int state = moves.next(states[done], own * m_letters + letter);
                if (state != Automaton::dead && nodeOf[state] < end) {
                    nodeOf[state] = static_cast<int>(states.size());
                    states.push_back(state);
                }
                m_edges.push_back(state == Automaton::dead ? -1 : nodeOf[state]);
            }
        }
    }
    m_counts.resize(states.size());
    for (int node = static_cast<int>(states.size()) - 1; node >= 0; --node) {
        if (node >= done && moves.accepting[states[node]] != 0)
            m_counts[node] = 1;
        for (int letter = 0; letter < m_letters && node < done; ++letter) {
            if (next(node, letter) >= 0)
                m_counts[node] += m_counts[next(node, letter)];
        }
    }
}

bool MoveTargets::anyExist(const Automaton& moves, const PlaceValues& places, const Square& from)
{
    const int letters = places.radix() * places.radix();
    std::vector<int> states{moves.start};
    std::vector<int> after;
    for (const int own : places.wordOf(from)) {
        after.clear();
        for (const int state : states) {
            for (int letter = 0; letter < letters; ++letter)
                after.push_back(moves.next(state, own * letters + letter));
        }
        std::sort(after.begin(), after.end());
        states.assign(after.begin(), std::unique(after.begin(), after.end()));
    }
    return std::any_of(states.begin(), states.end(), [&](int state) { return moves.accepting[state] != 0; });
}

int MoveTargets::next(int node, int letter) const
{
    const int after = m_edges[static_cast<std::size_t>(node) * m_letters + letter];
    return after >= 0 && m_counts[after] > 0 ? after : -1;
}

bool MoveTargets::contains(const Square& square) const
{
    if (square.smaller() < 0 || square.larger() >= m_places.place(m_length) || count() == 0)
        return false;
    std::vector<int> word = m_places.wordOf(square);
    word.insert(word.begin(), m_length - word.size(), 0);
    int node = 0;
    return std::all_of(word.begin(), word.end(),
                       [&](int letter) { return (node = next(node, letter)) >= 0; });
}

Square MoveTargets::at(BigInt index) const
{
    const int radix = m_places.radix();
    BigInt x = 0;
    // For each node, in how many ways the digits of y can lead there.
    std::map<int, BigInt> ways{{0, 1}};
    for (int left = m_length - 1; left >= 0; --left) {
        for (int digit = 0;; ++digit) {
            std::map<int, BigInt> after;
            BigInt targets = 0;
            for (const auto& [node, count] : ways) {
                for (int letter = digit * radix; letter < (digit + 1) * radix; ++letter) {
                    if (next(node, letter) < 0)
                        continue;
                    after[next(node, letter)] += count;
                    targets += count * m_counts[next(node, letter)];
                }
            }
            if (index < targets) {
                x += digit * m_places.place(left);
                ways = std::move(after);
                break;
            }
            index -= targets;
        }
    }
    return {x, walk().rowAt(x, std::move(index))};
}

DigitWalk MoveTargets::walk() const
{
    return {m_places, m_length, count() > 0 ? 0 : -1,
            [this](int node, int letter, int /*left*/) { return next(node, letter); }};
}

Sighting MoveTargets::sight(const Region& region, std::size_t most) const
{
    return walk().sight(region, most);
}

} // namespace wythoff
