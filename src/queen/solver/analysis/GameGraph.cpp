#include "queen/solver/analysis/GameGraph.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace wythoff {
namespace {

/// Falls with every move.
std::int64_t counterTotal(const Position& position)
{
    std::int64_t total = 0;
    for (const Square& queen : position.queens)
        total += toMachine(queen.x) + toMachine(queen.y);
    return total;
}

/// Equal for positions that play alike, whoever is to move.
std::vector<std::int64_t> stateOf(const Position& position)
{
    const bool pending = position.imitable > 0;
    std::vector<std::int64_t> state{
        toMachine(position.imitable),
        position.imitations[pending ? position.mover : opponentOf(position.mover)]};
    for (const Square& queen : position.queens) {
        state.push_back(toMachine(queen.x));
        state.push_back(toMachine(queen.y));
    }
    return state;
}

} // namespace

std::optional<GameGraph> GameGraph::explore(const Rules& rules, const Position& root, std::int64_t mostEdges,
                                            Progress& progress)
{
    // Most of a ray's squares are options of those before them, which rules out large graphs at once.
    BigInt leastEdges = big(fitsMachine(root.imitable) ? 0 : mostEdges + 1);
    for (const Square& queen : root.queens) {
        const SquareSet options = rules.movement.options(queen);
        leastEdges += options.isOnRays()                    ? BigInt(0)
                      : queen.larger() < FormulaMoves::side ? options.count()
                                                            : big(mostEdges + 1);
        for (const Ray& ray : options.rays())
            leastEdges += ray.count * ray.count / 4;
    }
    // A formula with x or y is tried on every move of every square.
    const FormulaMoves* formula = rules.movement.formula();
    for (const Square& queen : root.queens)
        leastEdges += formula != nullptr && formula->usesSquare()
                          ? BigInt(queen.x * queen.x * queen.y * queen.y / 16)
                          : BigInt(0);
    if (leastEdges > big(mostEdges))
        return std::nullopt;

    GameGraph graph;
    graph.m_nodes.push_back({root});
    const bool squaresSuffice = root.queens.size() == 1 && !rules.imitation;
    if (!(squaresSuffice ? graph.exploreSquares(rules, mostEdges, progress)
                         : graph.explorePositions(rules, mostEdges, progress)))
        return std::nullopt;
    graph.solve(rules, progress);
    return graph;
}

// The common case, some twenty times as fast as explorePositions.
bool GameGraph::exploreSquares(const Rules& rules, std::int64_t mostEdges, Progress& progress)
{
    std::vector<Cell> cells{toCell(m_nodes.front().position.queen())};
    const std::int64_t width = cells.front().x + 1;
    std::unordered_map<std::int64_t, int> numbers;
    std::vector<std::vector<int>> options;
    for (std::size_t node = 0; node < cells.size(); ++node) {
        progress.checkpoint();
        std::vector<int>& own = options.emplace_back();
        rules.movement.forEachOption(Cell(cells[node]), [&](Cell to) {
            if (++m_edgeCount > mostEdges)
                return;
            const auto entry = numbers.try_emplace(to.y * width + to.x, static_cast<int>(cells.size()));
            if (entry.second)
                cells.push_back(to);
            own.push_back(entry.first->second);
        });
        if (m_edgeCount > mostEdges)
            return false;
    }
    for (std::size_t node = 0; node < cells.size(); ++node) {
        if (node > 0)
            m_nodes.push_back({rules.start({cells[node].square()})});
        m_nodes[node].options = std::move(options[node]);
    }
    const Position& root = m_nodes.front().position;
    std::erase_if(m_nodes.front().options, [&](int option) {
        return std::count(root.pawns.begin(), root.pawns.end(), m_nodes[option].position.queen()) > 0;
    });
    m_edgeCount -= std::ssize(root.pawns);
    return true;
}

bool GameGraph::explorePositions(const Rules& rules, std::int64_t mostEdges, Progress& progress)
{
    std::map<std::vector<std::int64_t>, int> numbers;
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        const Position position = m_nodes[node].position;
        for (int queen = 0; queen < std::ssize(position.queens); ++queen) {
            const SquareSet options = rules.options(position, queen);
            m_edgeCount += toMachine(options.count());
            if (m_edgeCount > mostEdges)
                return false;
            options.forEach([&](const Square& to) {
                progress.checkpoint();
                Position next = rules.after(position, Move::ofQueen(to, queen));
                const auto entry = numbers.try_emplace(stateOf(next), static_cast<int>(m_nodes.size()));
                if (entry.second)
                    m_nodes.push_back({std::move(next)});
                m_nodes[node].options.push_back(entry.first->second);
                return true;
            });
        }
    }
    return true;
}

bool GameGraph::isBetter(int option, int other) const
{
    const Node& a = m_nodes[option];
    const Node& b = m_nodes[other];
    if (a.cold != b.cold)
        return a.cold;
    if (a.movesLeft != b.movesLeft)
        return a.cold == (a.movesLeft < b.movesLeft);
    return option < other;
}

std::vector<int> GameGraph::rankedOptions(const Rules& rules, int node) const
{
    const Position& position = m_nodes[node].position;
    std::vector<int> ranked = m_nodes[node].options;
    std::sort(ranked.begin(), ranked.end(), [this](int a, int b) { return isBetter(a, b); });
    int pawns = position.pawnsDue ? rules.blocking->pawns : 0;
    std::vector<int> open;
    for (const int option : ranked) {
        if (pawns > 0 && rules.blocking->blockable.allows(position.queen(), m_nodes[option].position.queen()))
            --pawns;
        else
            open.push_back(option);
    }
    return open;
}

void GameGraph::solve(const Rules& rules, Progress& progress)
{
    std::vector<std::pair<std::int64_t, int>> order;
    order.reserve(m_nodes.size());
    for (int node = 0; node < std::ssize(m_nodes); ++node)
        order.emplace_back(counterTotal(m_nodes[node].position), node);
    std::sort(order.begin(), order.end());
    for (const auto& entry : order) {
        progress.checkpoint();
        Node& node = m_nodes[entry.second];
        const std::vector<int> open =
            node.position.pawnsDue ? rankedOptions(rules, entry.second) : node.options;
        const auto best =
            std::min_element(open.begin(), open.end(), [this](int a, int b) { return isBetter(a, b); });
        node.cold = best == open.end() ? !rules.misere : !m_nodes[*best].cold;
        node.movesLeft = best == open.end() ? 0 : m_nodes[*best].movesLeft + 1;
    }
}

int GameGraph::turnCount() const
{
    return static_cast<int>(std::count_if(m_nodes.begin(), m_nodes.end(),
                                          [](const Node& node) { return !node.options.empty(); }));
}

int GameGraph::decisionCount() const
{
    return static_cast<int>(std::count_if(m_nodes.begin(), m_nodes.end(), [this](const Node& node) {
        const auto wins = std::count_if(node.options.begin(), node.options.end(),
                                        [this](int option) { return m_nodes[option].cold; });
        return !node.cold && wins > 0 && wins < std::ssize(node.options);
    }));
}

Move moveBetween(const Position& from, const Position& to)
{
    const auto moved = std::mismatch(from.queens.begin(), from.queens.end(), to.queens.begin());
    return Move::ofQueen(*moved.second, static_cast<int>(moved.first - from.queens.begin()));
}

} // namespace wythoff
