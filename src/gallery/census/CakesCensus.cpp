#include "gallery/census/Census.h"

#include "gallery/games/parts/CakeValues.h"

namespace wythoff::gallery {
namespace {

struct CakesWords {
    Q_DECLARE_TR_FUNCTIONS(CakesWords)
};

/// 1 + p₁ + p₁p₂ + …, with a term for each prime factor, the largest first.
std::int64_t oneRowFormula(int columns)
{
    std::int64_t total = 0;
    std::int64_t term = 1;
    for (const int prime : primeFactors(columns))
        total += std::exchange(term, term * prime);
    return total;
}

CensusResult countCakes(const QStringList& arguments, Progress& progress)
{
    Census::requireCount(arguments, 1);
    const int largest = Census::number(arguments[0], 2, 300);
    CakeValues values;
    Tally wrong;
    Tally wrongForEither;
    Tally wrongWhenAhead;
    Tally fitting;
    for (int rows = 2; rows <= largest; ++rows) {
        progress.report(static_cast<double>(rows) / largest);
        for (int columns = 2; columns <= largest; ++columns) {
            const Cake cake{rows, columns};
            const auto countIf = [&](bool holds, Tally& tally, Side side) {
                if (holds)
                    tally.add([&] { return cake.text(); }, std::int64_t{rows} * columns, side);
            };
            const auto isWrong = [&](Side side) {
                return values.after(cake, side, primeFactors(cake.length(side)).front()) !=
                       values.afterBestCut(cake, side);
            };
            const Side ahead = values.of(cake) > 0 ? Side::Left : Side::Right;
            countIf(isWrong(Side::Left), wrong, Side::Left);
            countIf(isWrong(Side::Left) || isWrong(Side::Right), wrongForEither,
                    isWrong(Side::Left) ? Side::Left : Side::Right);
            countIf(values.of(cake) != 0 && isWrong(ahead), wrongWhenAhead, ahead);
        }
    }
    for (int columns = largest; columns >= 1; --columns) {
        if (const Cake cake{1, columns}; values.of(cake) == oneRowFormula(columns))
            fitting.add([&] { return cake.text(); });
    }
    const std::int64_t cakes = std::int64_t{largest - 1} * (largest - 1);
    CensusResult found{
        "maundy",
        CakesWords::tr("The greedy cut makes as many pieces as the side’s largest prime factor. Another cut "
                       "is better for Left on %1% of these cakes; the share depends on their size.")
            .arg((200 * wrong.count + cakes) / (2 * cakes))};
    found.add("cakes", CakesWords::tr("Cakes with both sides from 2 up"), cakes);
    found.add("greedy-wrong", CakesWords::tr("The greedy cut is wrong for Left"), wrong);
    found.add("greedy-wrong-either", CakesWords::tr("… for at least one player"), wrongForEither);
    found.add("greedy-wrong-ahead", CakesWords::tr("… for the player who is ahead"), wrongWhenAhead);
    found.add("one-row", CakesWords::tr("Cakes of one row"), largest);
    found.add("one-row-fit", CakesWords::tr("Worth 1 + p + pq + …, for primes p ≥ q ≥ …"), fitting);
    return found;
}

} // namespace

Census cakesCensus()
{
    return {"cakes",
            "maundy",
            CakesWords::tr("Is the greedy cut the best?"),
            CakesWords::tr("Give the longest side."),
            {"24"},
            countCakes};
}

} // namespace wythoff::gallery
