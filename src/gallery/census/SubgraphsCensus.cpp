#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"

#include <map>

namespace wythoff::gallery {
namespace {

struct SubgraphsWords {
    Q_DECLARE_TR_FUNCTIONS(SubgraphsWords)
};

CensusResult countSubgraphs(const QStringList& arguments, Progress& progress)
{
    constexpr int mostLinks = 18;
    const GamePtr game = makeSwitching();
    Board board = game->read(arguments.join(u' '));
    std::vector<Network::Link*> free;
    for (Network::Link& link : std::get<Network>(board).links) {
        if (link.state == Network::State::Free)
            free.push_back(&link);
    }
    if (free.size() > mostLinks || spotCount(board) > 4 * mostLinks)
        throw InputError(SubgraphsWords::tr("This census takes at most %1 free links, and %2 in all.")
                             .arg(mostLinks)
                             .arg(4 * mostLinks));

    const int subsets = 1 << free.size();
    std::map<Outcome, Tally> byOutcome;
    for (int kept = subsets - 1; kept >= 0; --kept) {
        progress.report(1 - static_cast<double>(kept) / subsets);
        for (std::size_t link = 0; link < free.size(); ++link)
            free[link]->state = (kept >> link & 1) != 0 ? Network::State::Free : Network::State::Deleted;
        byOutcome[game->analyse(board, Detail::Outcome, progress).outcome.value()].add(
            [&] { return textOf(board); });
    }
    CensusResult found{
        game->name(),
        SubgraphsWords::tr("Each set of the free links is a game of its own. In none of them is it better to "
                           "move second, because a move never harms the one who makes it.")};
    found.add("subsets", SubgraphsWords::tr("Sets of links"), subsets);
    found.add("cut", SubgraphsWords::tr("Cut wins, whoever starts"), byOutcome[Outcome::Right].count,
              byOutcome[Outcome::Right].first);
    found.add("first", SubgraphsWords::tr("Whoever starts wins"), byOutcome[Outcome::Next].count,
              byOutcome[Outcome::Next].first);
    found.add("short", SubgraphsWords::tr("Short wins, whoever starts"), byOutcome[Outcome::Left].count,
              byOutcome[Outcome::Left].first);
    return found;
}

} // namespace

Census subgraphsCensus()
{
    return {"subgraphs",
            "switching",
            SubgraphsWords::tr("Who wins with fewer links?"),
            SubgraphsWords::tr("Give a small network."),
            {"A-C A-D C-D C-B D-B"},
            countSubgraphs};
}

} // namespace wythoff::gallery
