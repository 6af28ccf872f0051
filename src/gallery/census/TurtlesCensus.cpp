#include "gallery/census/Census.h"

#include "gallery/solver/TurtleCode.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

struct TurtlesWords {
    Q_DECLARE_TR_FUNCTIONS(TurtlesWords)
};

CensusResult countTurtles(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 1);
    const int size = Census::number(arguments[0], 1, 18);
    std::array<Tally, 4> byDistance;
    std::array<Tally, 4> byCoinsTurned;
    FlipRow row{std::vector<bool>(size)};
    for (unsigned mask = 1U << size; mask-- > 0;) {
        progress.report(1 - static_cast<double>(mask) / (1U << size));
        for (int coin = 0; coin < size; ++coin)
            row.heads[coin] = (mask >> coin & 1U) != 0;
        const auto text = [&] { return row.text(); };
        if (turtleValue(row.heads) == 0) {
            byDistance[0].add(text);
            continue;
        }
        const std::vector<std::vector<int>> sets = correctionsOf(row.heads, 3);
        byDistance.at(sets.front().size()).add(text);
        byCoinsTurned
            .at(std::find_if(sets.begin(), sets.end(),
                             [&](const std::vector<int>& coins) { return row.heads[coins.back()]; })
                    ->size())
            .add(text);
    }
    CensusResult found{
        "mock-turtles",
        TurtlesWords::tr("The codewords are the lost rows: %2 of %1. A winning move may need more coins than "
                         "the nearest codeword does, because tails cannot be turned alone.")
            .arg(1 << size)
            .arg(byDistance[0].count)};
    found.add("rows", TurtlesWords::tr("Rows"), 1 << size);
    found.add("lost", TurtlesWords::tr("Lost for the player to move"), byDistance[0]);
    found.add("won", TurtlesWords::tr("Won for the player to move"), (1 << size) - byDistance[0].count,
              byDistance[1].first);
    for (int coins = 1; coins <= 3; ++coins)
        found.add("distance-" + QString::number(coins),
                  TurtlesWords::tr("Coins away from a lost row: %1").arg(coins), byDistance.at(coins));
    for (int coins = 1; coins <= 3; ++coins)
        found.add("fewest-coins-" + QString::number(coins),
                  TurtlesWords::tr("Fewest coins in a winning move: %1").arg(coins), byCoinsTurned.at(coins));
    return found;
}

} // namespace

Census turtlesCensus()
{
    return {"turtles",
            "mock-turtles",
            TurtlesWords::tr("How far from a codeword?"),
            TurtlesWords::tr("Give the number of coins."),
            {"8"},
            countTurtles};
}

} // namespace wythoff::gallery
