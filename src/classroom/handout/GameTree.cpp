#include "classroom/handout/GameTree.h"

#include <algorithm>

namespace wythoff {

namespace {

struct DoesNotFit : std::exception {};

int pupilOf(const PageGame& game)
{
    return game.players.isYou(0) ? 0 : game.players.isYou(1) ? 1 : game.begins;
}

} // namespace

std::optional<GameTree> GameTree::of(const PageGame& game, Task task, int mostMoves, Progress& progress)
{
    using enum Extent;
    const bool facesComputer = game.players.isYou(pupilOf(game));
    const bool canWin = task == Task::WinGame && facesComputer &&
                        game.start->winner(progress) == static_cast<Winner>(pupilOf(game));
    std::vector<Extent> extents{Whole};
    if (task == Task::WinningMove)
        extents = {FirstMove};
    else if (canWin && game.players.skill == Skill::Perfect)
        extents = {WinningLines};
    else if (canWin) // Against a weaker computer a slip need not lose, so the game goes on if it fits.
        extents = {Whole, FixedReplies, WinningLines};
    else if (facesComputer)
        extents = {Whole, FixedReplies};
    for (const Extent extent : extents) {
        try {
            return GameTree(game, extent, mostMoves, progress);
        } catch (const DoesNotFit&) {
            continue;
        }
    }
    return std::nullopt;
}

GameTree::GameTree(const PageGame& game, Extent extent, int mostMoves, Progress& progress)
    : m_extent(extent), m_pupil(pupilOf(game)),
      m_mistakeRate(extent == Extent::FixedReplies ? mistakeRate(game.players.skill) : 0),
      m_movesLeft(mostMoves), m_progress(&progress)
{
    if (extent != Extent::Whole && winnerOf(*game.start) == Winner::NotKnown)
        throw DoesNotFit();
    visit(game.start, Role::Open, 0);
    if (extent == Extent::Whole)
        solveWhole();
}

int GameTree::visit(const PagePosition::Ptr& position, Role role, int depth)
{
    constexpr int longestGame = 1000;
    const std::string key = position->key() + static_cast<char>(role);
    if (const auto visited = m_visited.find(key); visited != m_visited.end())
        return visited->second;
    m_progress->checkpoint();
    if (depth > longestGame)
        throw DoesNotFit();

    Node node{position};
    const auto follow = [&](const PagePosition::Ptr& after, Role next) {
        node.edges.push_back({after, visit(after, next, depth + 1)});
    };
    const bool isPupils = position->actor() == m_pupil;
    if (role != Role::End && !position->isOver()) {
        if (role == Role::Refutation || (!isPupils && m_extent != Extent::Whole)) {
            // Where the pupil must still set pawns, the refutation does that for them.
            const Role next = role == Role::Refutation && !isPupils ? Role::End : role;
            follow(replyTo(*position, next), next);
        } else {
            for (const PagePosition::Ptr& after : successorsOf(*position))
                follow(after, roleAfterPupil(*after));
        }
    }
    if (m_extent != Extent::Whole)
        node.winner = winnerOf(*position);
    m_nodes.push_back(std::move(node));
    return m_visited[key] = static_cast<int>(m_nodes.size()) - 1;
}

std::vector<PagePosition::Ptr> GameTree::successorsOf(const PagePosition& position)
{
    std::vector<PagePosition::Ptr> successors = position.successors(std::max(0, m_movesLeft) + 1);
    if ((m_movesLeft -= static_cast<int>(successors.size())) < 0)
        throw DoesNotFit();
    return successors;
}

// A reply that leads to a position that is already there keeps the table small.
PagePosition::Ptr GameTree::replyTo(const PagePosition& position, Role next)
{
    constexpr std::size_t mostSlips = 200;
    const bool slips = static_cast<double>(m_random() % 100) < 100 * m_mistakeRate;
    const std::vector<PagePosition::Ptr> replies =
        slips ? position.successors(mostSlips) : position.replies(*m_progress);
    const auto known = std::find_if(replies.begin(), replies.end(), [&](const PagePosition::Ptr& reply) {
        return m_visited.contains(reply->key() + static_cast<char>(next));
    });
    const PagePosition::Ptr& reply = known != replies.end() ? *known : replies.front();
    if (!slips) // Best play changes no verdict.
        m_winners.try_emplace(reply->key(), winnerOf(position));
    --m_movesLeft;
    return reply;
}

GameTree::Role GameTree::roleAfterPupil(const PagePosition& position)
{
    if (m_extent == Extent::Whole || m_extent == Extent::FixedReplies)
        return Role::Open;
    if (winnerOf(position) == Winner::NotKnown)
        throw DoesNotFit();
    if (winnerOf(position) != static_cast<Winner>(m_pupil))
        return Role::Refutation;
    return m_extent == Extent::FirstMove ? Role::End : Role::Open;
}

Winner GameTree::winnerOf(const PagePosition& position)
{
    const auto entry = m_winners.try_emplace(position.key());
    if (entry.second)
        entry.first->second = position.winner(*m_progress);
    return entry.first->second;
}

// Only once it is known to fit.
void GameTree::solveWhole()
{
    for (auto node = m_nodes.rbegin(); node != m_nodes.rend(); ++node) {
        m_progress->checkpoint();
        node->winner = node->position->winner(*m_progress);
        if (node->edges.empty())
            continue;
        const std::string reply = node->position->replies(*m_progress).front()->key();
        const auto chosen = std::find_if(node->edges.begin(), node->edges.end(),
                                         [&](const Edge& edge) { return edge.after->key() == reply; });
        std::iter_swap(node->edges.begin(), chosen);
    }
}

} // namespace wythoff
