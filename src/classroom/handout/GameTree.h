#pragma once

#include "classroom/handout/PageStep.h"

#include <random>
#include <unordered_map>

namespace wythoff {

/// The part of a game that a page can reach.
class GameTree {
public:
    enum class Extent {
        /// Every move of both sides. The computer's choice comes first.
        Whole,
        /// Every move of the pupil, and one reply to each.
        FixedReplies,
        /// The same, but a move that throws the win away is only refuted.
        WinningLines,
        /// The same, for the pupil's first move alone.
        FirstMove,
    };
    struct Edge {
        /// It knows the move.
        PagePosition::Ptr after;
        int node;
    };
    struct Node {
        PagePosition::Ptr position;
        std::vector<Edge> edges = {};
        Winner winner = Winner::NotKnown;
    };

    /// As much as suits the task and fits. No value if nothing does, or if it would need a verdict that is
    /// not known.
    static std::optional<GameTree> of(const PageGame& game, Task task, int mostMoves, Progress& progress);

    Extent extent() const { return m_extent; }
    /// The side that a person plays against the computer.
    int pupil() const { return m_pupil; }
    /// Each comes after those that it leads to, so the start is the last.
    const std::vector<Node>& nodes() const { return m_nodes; }

private:
    enum class Role : char { Open, Refutation, End };

    GameTree(const PageGame& game, Extent extent, int mostMoves, Progress& progress);
    int visit(const PagePosition::Ptr& position, Role role, int depth);
    std::vector<PagePosition::Ptr> successorsOf(const PagePosition& position);
    PagePosition::Ptr replyTo(const PagePosition& position, Role next);
    Role roleAfterPupil(const PagePosition& position);
    Winner winnerOf(const PagePosition& position);
    void solveWhole();

    Extent m_extent;
    int m_pupil;
    double m_mistakeRate;
    int m_movesLeft;
    Progress* m_progress;
    std::minstd_rand m_random;
    std::vector<Node> m_nodes;
    std::unordered_map<std::string, int> m_visited;
    std::unordered_map<std::string, Winner> m_winners;
};

} // namespace wythoff
