#include "queen/solver/ComputerPlayer.h"

#include "queen/solver/analysis/GameGraph.h"

#include <algorithm>

namespace wythoff {
namespace {

BigInt countersTaken(const Position& position, const Move& move)
{
    const Square& from = position.queens[move.queen];
    return from.x + from.y - move.to.x - move.to.y;
}

std::optional<Move> quickestWin(const Judge& judge, const Position& position)
{
    const Wins all = judge.wins(position);
    std::vector<Move> wins;
    for (int queen = 0; queen < std::ssize(position.queens); ++queen) {
        for (const Square& to : all.byQueen[queen].ends())
            wins.push_back(Move::ofQueen(to, queen));
    }
    const auto best = std::max_element(wins.begin(), wins.end(), [&](const Move& a, const Move& b) {
        return countersTaken(position, a) < countersTaken(position, b);
    });
    return best == wins.end() ? std::nullopt : std::optional(*best);
}

/// Of the short moves, the one that leaves the most counters after the quickest winning reply.
std::optional<Move> longestResistance(const Judge& judge, const Position& position)
{
    constexpr std::size_t mostTries = 12;
    std::vector<Move> moves;
    for (int queen = 0; queen < std::ssize(position.queens); ++queen) {
        for (const Square& to : judge.rules().options(position, queen).ends())
            moves.push_back(Move::ofQueen(to, queen));
    }
    std::stable_sort(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
        return countersTaken(position, a) < countersTaken(position, b);
    });
    moves.resize(std::min(moves.size(), mostTries));

    std::optional<Move> best;
    BigInt leastLoss;
    for (const Move& move : moves) {
        const Position next = judge.rules().after(position, move);
        const std::optional<Move> reply = quickestWin(judge, next);
        const BigInt loss = countersTaken(position, move) + (reply ? countersTaken(next, *reply) : BigInt(0));
        if (!best || loss < leastLoss) {
            best = move;
            leastLoss = loss;
        }
    }
    return best;
}

/// Cold options first, as they are the threats; pawns that are left go on the shortest moves.
Move sensiblePawns(const Judge& judge, const Position& position)
{
    const Blocking& blocking = *judge.rules().blocking;
    std::vector<Square> pawns;
    const auto consider = [&](const Square& square) {
        if (std::ssize(pawns) < blocking.pawns && blocking.blockable.allows(position.queen(), square) &&
            std::find(pawns.begin(), pawns.end(), square) == pawns.end())
            pawns.push_back(square);
    };
    for (const Move& move : judge.winningMoves(position))
        consider(move.to);
    const Rays rays = blocking.blockable.options(position.queen()).rays();
    for (int index = 0; index < blocking.pawns; ++index) {
        for (const Ray& ray : rays) {
            if (index < ray.count)
                consider(ray.at(index));
        }
    }
    return Move::ofPawns(pawns);
}

Move randomAct(const Rules& rules, const Position& position, std::mt19937_64& random)
{
    if (position.pawnsDue) {
        Rays rays = rules.blocking->blockable.options(position.queen()).rays();
        std::vector<Square> pawns;
        while (std::ssize(pawns) < rules.blocking->pawns && !rays.empty()) {
            pawns.push_back(squareAt(rays, randomBelow(squareCount(rays), random)));
            removeRun(rays, pawns.back(), 1);
        }
        return Move::ofPawns(pawns);
    }
    for (std::size_t queen = random() % position.queens.size();;
         queen = (queen + 1) % position.queens.size()) {
        const SquareSet options = rules.options(position, static_cast<int>(queen));
        if (!options.empty())
            return Move::ofQueen(options.at(randomBelow(options.count(), random)), static_cast<int>(queen));
    }
}

/// Exactly the quickest win or the slowest loss, where the whole graph is small.
std::optional<Move> searchedAct(const Rules& rules, const Position& position, Progress& progress)
{
    const bool simple = position.queens.size() == 1 && !rules.imitation;
    const std::optional<GameGraph> graph =
        GameGraph::explore(rules, position, simple ? 1'000'000 : 50'000, progress);
    if (!graph)
        return std::nullopt;
    const std::vector<GameGraph::Node>& nodes = graph->nodes();
    const std::vector<int> open = graph->rankedOptions(rules, 0);
    if (!position.pawnsDue)
        return moveBetween(position, nodes[open.front()].position);
    std::vector<Square> pawns;
    for (const int option : nodes.front().options) {
        if (std::find(open.begin(), open.end(), option) == open.end())
            pawns.push_back(nodes[option].position.queen());
    }
    return Move::ofPawns(pawns);
}

} // namespace

std::optional<Move> sensibleMove(const Judge& judge, const Position& position)
{
    const std::optional<Move> win = quickestWin(judge, position);
    return win ? win : longestResistance(judge, position);
}

Move sensibleAct(const Judge& judge, const Position& position)
{
    return position.pawnsDue ? sensiblePawns(judge, position) : sensibleMove(judge, position).value();
}

Move chooseAct(const Judge& judge, const Position& position, Skill skill, std::uint64_t seed,
               Progress& progress)
{
    std::mt19937_64 random(seed);
    if (std::bernoulli_distribution(mistakeRate(skill))(random))
        return randomAct(judge.rules(), position, random);
    if (const std::optional<Move> best = searchedAct(judge.rules(), position, progress))
        return *best;
    return sensibleAct(judge, position);
}

BigInt randomBelow(const BigInt& limit, std::mt19937_64& random)
{
    BigInt value = 0;
    for (int bits = 0; bits < bitCount(limit) + 32; bits += 32)
        value = (value << 32) + static_cast<unsigned long>(random() & 0xffffffff);
    return value % limit;
}

} // namespace wythoff
