#pragma once

#include "queen/solver/Judge.h"

namespace wythoff {

/// What a picture of the move graph shows: all of a small graph, and the best line of any.
struct GraphOutline {
    struct Node {
        Position position;
        Heat heat = Heat::Unknown;
    };
    struct Edge {
        int from;
        int to;
        bool wins;
    };
    /// Some options of the first node of the tier before. The first is the best.
    struct Tier {
        std::vector<Node> nodes;
        /// The options left out, and how many of those are cold.
        BigInt folded = 0;
        BigInt foldedCold = 0;
    };
    struct Census {
        int positions;
        std::int64_t moves;
        int turns;
        int decisions;
    };

    /// Empty unless the graph has a node per square and is small enough to draw whole.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// The first tier is the root alone.
    std::vector<Tier> tiers;
    bool reachesEnd = false;
    /// No values where the graph is too large to search.
    std::optional<Census> census;
    std::optional<BigInt> movesLeft;
};

GraphOutline outlineGraph(const Judge& judge, const Position& root, Progress& progress);

} // namespace wythoff
