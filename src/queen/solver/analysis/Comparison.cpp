#include "queen/solver/analysis/Comparison.h"

#include "queen/solver/proof/Prover.h"

#include <algorithm>

namespace wythoff {

Comparison compareSolutions(const Solution& first, const Solution& second, std::int64_t mostSide,
                            Progress& progress)
{
    for (const Solution* solution : {&first, &second}) {
        if (solution->reach().shape != Reach::Shape::Everywhere)
            mostSide = clampToMachine(solution->reach().bound + 1, 0, mostSide);
        if (solution->fillsAreas())
            mostSide = std::min<std::int64_t>(mostSide, FormulaMoves::side);
    }
    Comparison comparison;
    const Proof* one = first.proof();
    const Proof* other = second.proof();
    comparison.isProved =
        one != nullptr && other != nullptr && one->places == other->places && one->squares == other->squares;
    if (comparison.isProved) {
        comparison.side = mostSide;
        return comparison;
    }
    while (comparison.side < mostSide && !comparison.firstDifference) {
        progress.report(static_cast<double>(comparison.side) / static_cast<double>(mostSide));
        const BigInt inner = big(comparison.side);
        comparison.side =
            std::min(mostSide, comparison.side + std::clamp<std::int64_t>(comparison.side / 8, 16, 8192));
        const BigInt edge = big(comparison.side - 1);
        std::vector<Square> differing;
        for (const Region& rim : {Region{{0, inner}, {edge, edge}}, Region{{inner, 0}, {edge, inner - 1}}}) {
            const std::vector<Square> a = first.coldIn(rim);
            const std::vector<Square> b = second.coldIn(rim);
            std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(),
                                          std::back_inserter(differing));
        }
        const auto nearest =
            std::min_element(differing.begin(), differing.end(), [](const Square& a, const Square& b) {
                return a.larger() != b.larger() ? a.larger() < b.larger() : a < b;
            });
        if (nearest != differing.end()) {
            comparison.firstDifference = *nearest;
            comparison.coldInFirst = first.heat(*nearest) == Heat::Cold;
        }
    }
    return comparison;
}

} // namespace wythoff
