#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "gallery/solver/Lehman.h"

#include <algorithm>
#include <map>

namespace wythoff::gallery {
namespace {

class Switching : public Game {
    Q_DECLARE_TR_FUNCTIONS(Switching)

public:
    QString name() const override { return QStringLiteral("switching"); }

    Info info() const override
    {
        return {.title = tr("The switching game"),
                .summary = tr("One player joins A to B, and the other cuts links."),
                .rules =
                    tr("Short claims one free link each turn, and wins by joining A to B with claimed links. "
                       "Cut removes one free link each turn, and wins by making that impossible."),
                .howToMove = tr("Click a free link."),
                .notation = tr("Write the links, with - for a free one and = for a claimed one, as in A-C "
                               "C=D D-B, or bridgit:4."),
                .starts = {"bridgit:3", "A-C A-D C-D C-B D-B", "A-C A-D A-E C-D D-E C-E C-B D-B E-B",
                           "bridgit:5", "bridgit:10"},
                .kind = Kind::Partizan,
                .sideNames = {tr("Short"), tr("Cut")}};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        if (winner(board, mover))
            return;
        for (const int link : freeLinks(std::get<Network>(board))) {
            if (!visit({{link}}))
                return;
        }
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        const bool isFree =
            picks.size() == 1 && std::get<Network>(board).links[picks[0].spot].state == Network::State::Free;
        return isFree ? Attempt{Attempt::State::Whole}
                      : Attempt{Attempt::State::Illegal, tr("Pick one link that is still free.")};
    }

    Board after(Board board, Side mover, const Move& move) const override
    {
        std::get<Network>(board).links[move[0].spot].state =
            mover == Side::Left ? Network::State::Claimed : Network::State::Deleted;
        return board;
    }

    std::optional<Side> winner(const Board& board, Side /*mover*/) const override
    {
        const auto& network = std::get<Network>(board);
        if (network.groups(false)[1] == 0)
            return Side::Left;
        return network.groups(true)[1] != 0 ? std::optional(Side::Right) : std::nullopt;
    }

    Analysis analyse(const Board& board, Detail detail, Progress& progress) const override
    {
        if (const std::optional<Side> side = winner(board, Side::Left))
            return {.outcome = side == Side::Left ? Outcome::Left : Outcome::Right};
        const std::vector<int> free = freeLinks(std::get<Network>(board));
        const Lehman solved = solve(std::get<Network>(board), detail != Detail::Outcome, progress);
        Analysis analysis{.outcome = std::array{Outcome::Left, Outcome::Next, Outcome::Right}.at(
                              static_cast<std::size_t>(solved.winner))};
        for (const int link : solved.shortMoves)
            analysis.best[0].push_back({{free[link]}});
        for (const int link : solved.cutMoves)
            analysis.best[1].push_back({{free[link]}});
        if (analysis.outcome != Outcome::Next) // A move never harms the one who makes it.
            analysis.best.at(analysis.outcome == Outcome::Left ? 0 : 1) =
                moves(board, Side::Left, free.size());
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side mover, const Analysis& /*analysis*/,
                                Progress& progress) const override
    {
        Reason reason{tr("Two trees"), tr("A tree is a set of links that joins some dots and has no loop. "
                                          "Claimed links count for every tree.") +
                                           "\n\n"};
        if (winner(board, mover))
            return {{reason.title, reason.text.trimmed()}};
        const std::vector<int> free = freeLinks(std::get<Network>(board));
        const Lehman solved = solve(std::get<Network>(board), false, progress);
        for (const int tree : {0, 1}) {
            for (const int link : solved.trees.at(tree))
                reason.overlay.tints.push_back({free[link], tree, QString::number(tree + 1)});
        }
        reason.overlay.imaginaryLink = solved.incompleteTree;
        reason.text +=
            solved.winner == Lehman::Winner::Short
                ? tr("Trees 1 and 2 share no link, and each joins the same dots, A and B among them. When "
                     "Cut breaks one, Short mends it with a link of the other. So Short wins, whoever "
                     "starts.")
            : solved.winner == Lehman::Winner::FirstPlayer
                ? tr("Trees 1 and 2 join the same dots, but one of them needs the dashed link, which is not "
                     "there. It is as if Cut had just taken it. Whoever moves first wins: Short by mending "
                     "the gap with a link of the other tree.")
                : tr("Even with one more link from A to B, there are no two trees that share no link and "
                     "join the same dots, A and B among them. So Cut wins, whoever starts.");
        if (solved.winner == Lehman::Winner::FirstPlayer)
            reason.text += u' ' + tr("Other moves may win too.");
        return {reason};
    }

    // Both sides look purposeful on the shortest way that is left.
    Move choose(const Board& board, const std::vector<Move>& moves, std::size_t seed) const override
    {
        const auto& network = std::get<Network>(board);
        const std::array distances{distancesFrom(network, 0), distancesFrom(network, 1)};
        std::map<int, std::vector<Move>> byLength;
        for (const Move& move : moves) {
            const std::array<int, 2>& ends = network.links[move[0].spot].ends;
            byLength[std::min(distances[0][ends[0]] + distances[1][ends[1]],
                              distances[0][ends[1]] + distances[1][ends[0]])]
                .push_back(move);
        }
        return Game::choose(board, byLength.begin()->second, seed);
    }

private:
    Board parse(const QString& text) const override { return Network::read(text); }

    void refuseSlips(const Board& board) const override
    {
        std::map<QString, QString> byLetters;
        for (const QString& dot : std::get<Network>(board).dots) {
            if (const auto entry = byLetters.try_emplace(dot.toLower(), dot); !entry.second)
                throw InputError(tr("%1 and %2 would be two different dots. Write one dot in one way, or "
                                    "rename the other.")
                                     .arg(quoted(dot), quoted(entry.first->second)));
        }
    }

    static std::vector<int> freeLinks(const Network& network)
    {
        std::vector<int> free;
        for (int link = 0; link < std::ssize(network.links); ++link) {
            if (network.links[link].state == Network::State::Free)
                free.push_back(link);
        }
        return free;
    }

    static Lehman solve(const Network& network, bool findsMoves, Progress& progress)
    {
        const std::vector<int> group = network.groups(false);
        std::vector<TwoForests::Ends> links;
        for (const int link : freeLinks(network))
            links.push_back({group[network.links[link].ends[0]], group[network.links[link].ends[1]]});
        return Lehman::solve(static_cast<int>(group.size()), links, findsMoves, progress);
    }

    /// In free links.
    static std::vector<int> distancesFrom(const Network& network, int start)
    {
        std::vector<int> distances(network.dots.size(), Network::mostLinks + 1);
        distances[start] = 0;
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const Network::Link& link : network.links) {
                const int step = link.state == Network::State::Free ? 1 : 0;
                const int reach = std::min(distances[link.ends[0]], distances[link.ends[1]]) + step;
                for (const int end : link.ends) {
                    if (link.state != Network::State::Deleted && reach < distances[end]) {
                        distances[end] = reach;
                        hasChanged = true;
                    }
                }
            }
        }
        return distances;
    }
};

} // namespace

GamePtr makeSwitching()
{
    return std::make_shared<Switching>();
}

} // namespace wythoff::gallery
