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
                return {rules, Method::sieve(rules)};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square)};
            }};
}

} // namespace wythoff
