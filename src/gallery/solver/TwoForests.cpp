#include "gallery/solver/TwoForests.h"

#include <utility>

namespace wythoff::gallery {

TwoForests::TwoForests(int vertices)
{
    for (const int forest : {0, 1}) {
        m_nodes.at(forest).resize(vertices);
        hang(forest);
    }
}

// Gives each tree a root, so that a path is found by climbing.
void TwoForests::hang(int forest)
{
    std::vector<Node>& nodes = m_nodes.at(forest);
    std::vector<int> firstEnd(nodes.size(), -1);
    std::vector<int> nextEnd(2 * m_links.size());
    for (int end = 0; end < std::ssize(nextEnd); ++end) {
        if (m_forestOf[end / 2] == forest)
            nextEnd[end] = std::exchange(firstEnd[m_links[end / 2][end % 2]], end);
    }
    nodes.assign(nodes.size(), {});
    std::vector<int> waiting;
    for (int root = 0; root < std::ssize(nodes); ++root) {
        if (nodes[root].root >= 0)
            continue;
        nodes[root].root = root;
        for (waiting = {root}; !waiting.empty();) {
            const int vertex = waiting.back();
            waiting.pop_back();
            for (int end = firstEnd[vertex]; end >= 0; end = nextEnd[end]) {
                if (const int child = m_links[end / 2][1 - end % 2]; nodes[child].root < 0) {
                    nodes[child] = {root, nodes[vertex].depth + 1, vertex, end / 2};
                    waiting.push_back(child);
                }
            }
        }
    }
}

// Breadth first, because only a shortest chain is sure to leave two forests.
TwoForests::Exchange TwoForests::search(const Ends& link) const
{
    const int newest = static_cast<int>(m_links.size());
    Exchange exchange{{newest}, std::vector(newest + 1, -1)};
    for (std::size_t next = 0; next < exchange.reached.size(); ++next) {
        const int current = exchange.reached[next];
        for (const int forest : {0, 1}) {
            const std::vector<Node>& nodes = m_nodes[forest];
            Ends ends = current == newest ? link : m_links[current];
            if (nodes[ends[0]].root != nodes[ends[1]].root) {
                exchange.freeForest = forest;
                exchange.last = current;
                return exchange;
            }
            while (ends[0] != ends[1]) {
                int& deeper = nodes[ends[0]].depth > nodes[ends[1]].depth ? ends[0] : ends[1];
                if (const int onCycle = nodes[deeper].linkUp; exchange.replacedBy[onCycle] < 0) {
                    exchange.replacedBy[onCycle] = current;
                    exchange.reached.push_back(onCycle);
                }
                deeper = nodes[deeper].parent;
            }
        }
    }
    return exchange;
}

std::vector<int> TwoForests::insert(const Ends& link)
{
    Exchange exchange = search(link);
    m_links.push_back(link);
    m_forestOf.push_back(-1);
    if (exchange.freeForest < 0)
        return std::move(exchange.reached);
    for (int moved = exchange.last, place = exchange.freeForest; moved >= 0;
         moved = exchange.replacedBy[moved])
        place = std::exchange(m_forestOf[moved], place);
    hang(0);
    hang(1);
    return {};
}

std::optional<std::vector<int>> TwoForests::circuitOf(const Ends& link) const
{
    const Exchange exchange = search(link);
    if (exchange.freeForest >= 0)
        return std::nullopt;
    return std::vector(exchange.reached.begin() + 1, exchange.reached.end());
}

} // namespace wythoff::gallery
