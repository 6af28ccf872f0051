#include "queen/model/StartSquares.h"

#include "queen/solver/Judge.h"

#include <set>

namespace wythoff {

std::vector<Square> randomQueens(const Variant& variant, int count, int size, Heat heat,
                                 std::mt19937_64& random)
{
    const Rules& rules = variant.rules();
    const Step corner = rules.movement.missingCorner();
    if (variant.method().largestSide > 0) // Farther out, a formula is not solved at once.
        size = std::min(size, FormulaMoves::checkedSide - 1);
    const int widest = std::max(corner.dx, corner.dy) + size;
    Progress progress;
    const SolutionPtr solution = variant.method().solve(variant.method().quickBound(), progress);
    const bool sums = count > 1 && widest < 128;
    const Judge judge(rules, solution,
                      sums ? std::make_shared<GrundyTable>(rules.movement, widest + 1, widest + 1, progress)
                           : nullptr);
    const auto between = [&](int least, int most) {
        return std::uniform_int_distribution(least, most)(random);
    };

    std::vector<Square> queens(count);
    for (int tries = 0; tries < 2000; ++tries) {
        for (Square& queen : queens)
            queen = {corner.dx + between(size / 4, size), corner.dy + between(size / 4, size)};
        // Cold squares can be too rare to hit by chance.
        if (count == 1 && heat == Heat::Cold && tries >= 100 && solution->pairCount().value_or(9) > 8)
            queens[0] = solution->pair(between(1, tries < 200 ? 2 : 8));
        const Position position = rules.start(queens);
        const Heat found = judge.heat(position);
        const bool winsAtOnce = count == 1 && rules.movement.allows(queens[0], {0, 0}) && tries < 100;
        const bool apart = std::set(queens.begin(), queens.end()).size() == queens.size();
        if (!rules.isOver(position) && !winsAtOnce && apart && (found == heat || found == Heat::Unknown))
            break;
    }
    return queens;
}

} // namespace wythoff
