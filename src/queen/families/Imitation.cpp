#include "queen/families/Descriptions.h"

namespace wythoff {

Family imitationFamily()
{
    return {
        .name = "imitation",
        .title = Family::tr("Imitation Nim"),
        .summary =
            Family::tr("Take from one pile. After t is taken from the smaller pile, taking t to t + m − 1 "
                       "from the larger imitates, which is allowed only p − 1 times running."),
        .source = QStringLiteral("Larsson, 2-pile Nim with a Restricted Number of Move-size Imitations"),
        .reconstructed = true,
        .parameters = {{"m", 1}, {"p", 2}},
        .design = [](const Arguments& arguments) -> Design {
            return {{.movement = Movement::rook(), .imitation = Imitation{arguments[0], arguments[1] - 1}},
                    Method::greedy(arguments[0], arguments[1])};
        },
        .explain = [](const Arguments& arguments, const Solution& solution, const Square& square)
            -> Explanations { return {describeGreedy(arguments[0], arguments[1], solution, square)}; },
        .group = Family::Group::Pawns};
}

} // namespace wythoff
