#pragma once

#include "common/math/Progress.h"
#include "queen/game/Rules.h"

#include <span>

namespace wythoff {

/// Every position that can follow from one, with an edge per queen's move, solved by backward induction.
/// In blocking games a node is a square before its pawns are set.
class GameGraph {
public:
    struct Node {
        Position position;
        bool cold = false;
        /// Queens' moves to the end, when the winner hurries and the loser delays.
        int movesLeft = 0;
        std::vector<int> options = {};
    };

    /// No value if the graph has more edges than that.
    static std::optional<GameGraph> explore(const Rules& rules, const Position& root, std::int64_t mostEdges,
                                            Progress& progress);

    /// The root comes first.
    const std::vector<Node>& nodes() const { return m_nodes; }
    std::int64_t edgeCount() const { return m_edgeCount; }
    /// Nodes with a move.
    int turnCount() const;
    /// Nodes where some move wins and some move loses.
    int decisionCount() const;
    /// The node's options that survive the best pawns, best first.
    std::vector<int> rankedOptions(const Rules& rules, int node) const;

private:
    bool exploreSquares(const Rules& rules, std::int64_t mostEdges, Progress& progress);
    bool explorePositions(const Rules& rules, std::int64_t mostEdges, Progress& progress);
    void solve(const Rules& rules, Progress& progress);
    bool isBetter(int option, int other) const;

    std::vector<Node> m_nodes;
    std::int64_t m_edgeCount = 0;
};

/// The queen's move that leads from one position to the other.
Move moveBetween(const Position& from, const Position& to);

} // namespace wythoff
