#include "queen/families/Descriptions.h"

namespace wythoff {

Family mWythoffFamily()
{
    return {.name = "m-wythoff",
            .title = Family::tr("m-Wythoff"),
            .summary = Family::tr("Take from one pile, or from both in amounts that differ by less than m."),
            .source = QStringLiteral("Fraenkel 1982"),
            .parameters = {{"m", 2}},
            .design = [](const Arguments& arguments) -> Design {
                const Rules rules{Movement::rook().addBand(arguments[0]), arguments.misere};
                return {.rules = rules,
                        .method = arguments.misere ? Method::table(rules) : Method::beatty(arguments[0], 1),
                        .hasDensityBound = true};
            },
            .explain = [](const Arguments& arguments, const Solution& solution,
                          const Square& square) -> Explanations {
                return {describeBeatty(arguments[0], 1, square),
                        describeGreedy(arguments[0], 1, solution, square)};
            },
            .group = Family::Group::MoreMoves};
}

} // namespace wythoff
