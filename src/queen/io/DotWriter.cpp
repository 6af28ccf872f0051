#include "queen/io/DotWriter.h"

namespace wythoff {
namespace {

std::string dotName(const Position& position)
{
    std::string name;
    for (const Square& queen : position.queens)
        name.append(name.empty() ? "" : " ").append(queen.x.get_str()).append(",").append(queen.y.get_str());
    // In imitation games one square can be several positions.
    const int run = position.imitations[position.imitable > 0 ? position.mover : opponentOf(position.mover)];
    if (position.imitable > 0)
        name += " t=" + position.imitable.get_str();
    if (run > 0)
        name += " run=" + std::to_string(run);
    return '"' + name + '"';
}

} // namespace

std::string toDot(const GameGraph& graph)
{
    const std::vector<GameGraph::Node>& nodes = graph.nodes();
    std::vector<std::string> names;
    std::string dot = "digraph moves {\n";
    for (const GameGraph::Node& node : nodes) {
        names.push_back(dotName(node.position));
        dot += "  " + names.back() +
               (node.cold ? " [class=cold, shape=circle, style=filled, fillcolor=lightblue];\n"
                          : " [class=hot, shape=box];\n");
    }
    for (std::size_t from = 0; from < nodes.size(); ++from) {
        for (const int to : nodes[from].options) {
            const bool wins = !nodes[from].cold && nodes[to].cold;
            dot += "  " + names[from] + " -> " + names[to] + (wins ? " [style=bold];\n" : " [color=gray];\n");
        }
    }
    return dot + "}\n";
}

} // namespace wythoff
