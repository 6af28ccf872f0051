#include "queen/solver/proof/Guess.h"

#include <algorithm>
#include <array>

namespace wythoff {

namespace {

/// The beginnings of the squares' words, without leading zeros. Nodes are numbered by their depth; 0 is none,
/// and 1 the empty word.
class WordTree {
public:
    WordTree(std::span<const Cell> cells, const PlaceValues& places, int length, Budget& budget)
        : m_letters(places.radix() * places.radix()), m_children(std::size_t{2} * m_letters),
          m_isSquare(2), m_ends{2}
    {
        std::vector<std::int32_t> worths;
        for (int index = 0; index <= length; ++index)
            worths.push_back(static_cast<std::int32_t>(toMachine(places.place(index))));
        std::vector<Rest> rests;
        for (const Cell cell : cells) {
            const auto digits =
                std::upper_bound(worths.begin(), worths.end(), std::max(cell.x, cell.y)) - worths.begin();
            if (digits <= length)
                rests.push_back({1, static_cast<int>(digits), static_cast<std::int32_t>(cell.x),
                                 static_cast<std::int32_t>(cell.y)});
        }
        m_children[m_letters] = 1; // A leading zero changes nothing.
        for (int depth = 0; depth <= length; ++depth) {
            budget.spend();
            std::erase_if(
                rests, [&](const Rest& rest) { return rest.left == 0 && (m_isSquare[rest.node] = 1) != 0; });
            int count = m_ends.back();
            for (Rest& rest : rests) {
                const std::int32_t worth = worths[--rest.left];
                const int letter = rest.x / worth * places.radix() + rest.y / worth;
                int& next = m_children[static_cast<std::size_t>(rest.node) * m_letters + letter];
                next = next == 0 ? count++ : next;
                rest = {next, rest.left, rest.x % worth, rest.y % worth};
            }
            m_ends.push_back(count);
            m_isSquare.resize(count);
            m_children.resize(static_cast<std::size_t>(count) * m_letters);
        }
    }

    int child(int node, int letter) const
    {
        return m_children[static_cast<std::size_t>(node) * m_letters + letter];
    }
    bool isSquare(int node) const { return m_isSquare[node] != 0; }

    /// By n, and by node: a hash of the words of up to n letters that go on from it to a square; 0 for none.
    /// It is there only for the nodes that the data follows so far.
    std::vector<std::vector<std::uint64_t>> futures(int length) const
    {
        std::vector<std::vector<std::uint64_t>> hashes(length + 1);
        for (int ahead = 0; ahead <= length; ++ahead) {
            hashes[ahead].resize(m_ends[length - ahead]);
            for (int node = 1; node < m_ends[length - ahead]; ++node) {
                std::uint64_t hash = isSquare(node) ? 1 : 0;
                for (int letter = 0; letter < m_letters && ahead > 0; ++letter) {
                    hash = (hash + hashes[ahead - 1][child(node, letter)]) * 0x9e3779b97f4a7c15;
                    hash ^= hash >> 29;
                }
                // By another factor, or words with the same letters in another order would agree.
                hashes[ahead][node] = hash * 0x2545f4914f6cdd1d;
            }
        }
        return hashes;
    }

private:
    /// What is left of a square's word below a node.
    struct Rest {
        int node;
        int left;
        std::int32_t x;
        std::int32_t y;
    };

    int m_letters;
    std::vector<int> m_children;
    std::vector<char> m_isSquare;
    /// By depth: one past its last node.
    std::vector<int> m_ends;
};

} // namespace

// Trakhtenbrot and Barzdin's method: a beginning is an earlier state if their futures agree as far as both
// are known.
Guess guessAutomaton(std::span<const Cell> cells, std::int64_t side, const PlaceValues& places,
                     Budget& budget)
{
    constexpr int mostStates = 2500;
    constexpr int leastAhead = 2; // With less in sight, nearly any two futures agree.
    const int length = places.lengthOf(big(side)) - 1;
    const int letters = places.radix() * places.radix();
    const WordTree tree(cells, places, length, budget);
    const std::vector<std::vector<std::uint64_t>> futures = tree.futures(length);

    std::vector<int> nodes{0, 1};
    Automaton automaton{letters, 1, std::vector<int>(letters), {0}};
    for (int ahead = length - 1; automaton.size() < std::ssize(nodes); --ahead) {
        if (ahead < leastAhead)
            return {};
        tsl::robin_map<std::uint64_t, int> states;
        for (int state = 0; state < std::ssize(nodes); ++state)
            states.try_emplace(futures[ahead][nodes[state]], state);
        for (const int end = static_cast<int>(nodes.size()); automaton.size() < end;) {
            const int node = nodes[automaton.size()];
            automaton.accepting.push_back(tree.isSquare(node) ? 1 : 0);
            for (int letter = 0; letter < letters; ++letter) {
                const int child = tree.child(node, letter);
                const auto state = states.try_emplace(futures[ahead][child], nodes.size());
                if (state.second)
                    nodes.push_back(child);
                automaton.table.push_back(state.first->second);
            }
        }
        if (std::ssize(nodes) > mostStates)
            return {std::nullopt, true};
    }
    return {minimised(automaton, budget)};
}

} // namespace wythoff
