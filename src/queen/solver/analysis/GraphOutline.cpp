#include "queen/solver/analysis/GraphOutline.h"

#include "queen/solver/ComputerPlayer.h"
#include "queen/solver/analysis/GameGraph.h"

#include <algorithm>

namespace wythoff {
namespace {

constexpr std::size_t mostTiers = 16;
constexpr std::size_t mostPerTier = 3;

Heat heatOf(const GameGraph::Node& node)
{
    return node.cold ? Heat::Cold : Heat::Hot;
}

void addWholeGraph(const GameGraph& graph, GraphOutline& outline)
{
    for (const GameGraph::Node& node : graph.nodes()) {
        const int from = static_cast<int>(outline.nodes.size());
        outline.nodes.push_back({node.position, heatOf(node)});
        for (const int to : node.options)
            outline.edges.push_back({from, to, !node.cold && graph.nodes()[to].cold});
    }
}

void addSearchedLine(const Rules& rules, const GameGraph& graph, GraphOutline& outline)
{
    const std::vector<GameGraph::Node>& nodes = graph.nodes();
    outline.tiers.front().nodes.front().heat = heatOf(nodes.front());
    for (int node = 0; outline.tiers.size() < mostTiers;) {
        const std::vector<int> open = graph.rankedOptions(rules, node);
        outline.reachesEnd = open.empty();
        if (open.empty())
            return;
        GraphOutline::Tier tier;
        for (const int option : open) {
            if (tier.nodes.empty() || (tier.nodes.size() < mostPerTier && nodes[option].cold))
                tier.nodes.push_back({nodes[option].position, heatOf(nodes[option])});
        }
        tier.folded = big(std::ssize(nodes[node].options) - std::ssize(tier.nodes));
        tier.foldedCold =
            static_cast<int>(std::count_if(nodes[node].options.begin(), nodes[node].options.end(),
                                           [&](int option) { return nodes[option].cold; }) -
                             (nodes[open.front()].cold ? std::ssize(tier.nodes) : 0));
        outline.tiers.push_back(tier);
        node = open.front();
    }
}

void addJudgedLine(const Judge& judge, GraphOutline& outline, Progress& progress)
{
    const Rules& rules = judge.rules();
    while (outline.tiers.size() < mostTiers) {
        progress.checkpoint();
        const GraphOutline::Node parent = outline.tiers.back().nodes.front();
        Position position = parent.position;
        const BigInt coldOptions = judge.wins(position).count();
        BigInt options = 0;
        for (int queen = 0; queen < std::ssize(position.queens); ++queen)
            options += rules.options(position, queen).count();
        if (position.pawnsDue)
            position = rules.after(position, chooseAct(judge, position, Skill::Perfect, 0, progress));
        const std::optional<Move> best = sensibleMove(judge, position);
        outline.reachesEnd = !best;
        if (!best || parent.heat == Heat::Unknown)
            return;

        std::vector<Move> shown{*best};
        for (const Move& move : judge.winningMoves(position, mostPerTier)) {
            if (shown.size() < mostPerTier && !(move == *best))
                shown.push_back(move);
        }
        GraphOutline::Tier tier;
        const bool wins = parent.heat == Heat::Hot;
        for (const Move& move : shown)
            tier.nodes.push_back({rules.after(position, move), wins ? Heat::Cold : Heat::Hot});
        tier.folded = options - big(std::ssize(shown));
        tier.foldedCold = coldOptions - big(wins ? std::ssize(shown) : 0);
        outline.tiers.push_back(tier);
    }
}

} // namespace

GraphOutline outlineGraph(const Judge& judge, const Position& root, Progress& progress)
{
    constexpr int longestDrawnSide = 11;
    const Rules& rules = judge.rules();
    const bool nodePerSquare = root.queens.size() == 1 && !rules.imitation;
    GraphOutline outline;
    outline.tiers.push_back({{{root, judge.heat(root)}}});
    const std::optional<GameGraph> graph =
        GameGraph::explore(rules, root, nodePerSquare ? 8'000'000 : 400'000, progress);
    if (!graph) {
        addJudgedLine(judge, outline, progress);
        return outline;
    }
    outline.census = {static_cast<int>(graph->nodes().size()), graph->edgeCount(), graph->turnCount(),
                      graph->decisionCount()};
    outline.movesLeft = graph->nodes().front().movesLeft;
    if (nodePerSquare && root.queen().larger() < longestDrawnSide)
        addWholeGraph(*graph, outline);
    addSearchedLine(rules, *graph, outline);
    return outline;
}

} // namespace wythoff
