#include "queen/families/Descriptions.h"

namespace wythoff {

Family maharajaFamily()
{
    return {.name = "maharaja",
            .title = Family::tr("Maharaja Nim"),
            .summary = Family::tr("Move toward the corner as a queen, or leap as a knight."),
            .source = QStringLiteral("Larsson and Wästlund"),
            .design = [](const Arguments& arguments) -> Design {
                const Rules rules{Movement::queen().addLeap({1, 2}), arguments.misere};
                // Larsson and Wästlund prove the slope for normal play.
                return {.rules = rules,
                        .method = Method::sieve(rules, arguments.misere ? std::nullopt
                                                                        : std::optional(Slope::golden())),
                        .hasDensityBound = true};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square)};
            },
            .group = Family::Group::StartHere};
}

} // namespace wythoff
