#include "gallery/census/Census.h"

#include "gallery/solver/PilesTable.h"

#include <numeric>

namespace wythoff::gallery {
namespace {

struct PilesWords {
    Q_DECLARE_TR_FUNCTIONS(PilesWords)
};

CensusResult countPiles(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 2);
    const int count = Census::number(arguments[0], PilesTable::leastPiles, PilesTable::mostPiles);
    const PilesTable table(count, Census::number(arguments[1], 0, PilesTable::largestFor(count)), progress);
    std::int64_t sum = 0;
    for (const PilesTable::Sorted& lost : table.lost())
        sum += std::accumulate(lost.begin(), lost.end(), 0);
    const PilesTable::Sorted& middle = table.lost()[table.lost().size() / 2];
    CensusResult found{
        "piles",
        PilesWords::tr("Each lost position is counted once, whatever the order of its piles, and the empty "
                       "one counts too. For three piles or more, no formula for them is known.")};
    found.add("lost", PilesWords::tr("Lost for the player to move"), std::ssize(table.lost()),
              Heaps{{middle.begin(), middle.begin() + count}}.text());
    found.add("sum", PilesWords::tr("Counters in all of them"), sum);
    return found;
}

} // namespace

Census pilesCensus()
{
    return {"piles",
            "piles",
            PilesWords::tr("How many positions are lost?"),
            PilesWords::tr("Give the number of piles, and the largest pile."),
            {"3", "100"},
            countPiles,
            true};
}

} // namespace wythoff::gallery
