#pragma once

#include "queen/solver/analysis/GameGraph.h"

#include <string>

namespace wythoff {

constexpr int mostDotEdges = 1'000'000;

/// Graphviz DOT with one `->` edge per move. Cold nodes are filled and winning moves are bold.
std::string toDot(const GameGraph& graph);

} // namespace wythoff
