#include "queen/families/Descriptions.h"
#include "queen/text/FormulaText.h"

namespace wythoff {

Family formulaFamily()
{
    return {.name = "formula",
            .title = Family::tr("Your own formula"),
            .summary =
                Family::tr("Take i from pile x and j from pile y, wherever a condition that you type holds."),
            .source = {},
            .design = [](const Arguments& arguments) -> Design {
                const Rules rules{movementOf(readFormula(arguments.formula)), arguments.misere};
                return {rules, Method::table(rules)};
            },
            .explain = [](const Arguments&, const Solution& solution,
                          const Square& square) { return Explanations{describeSearch(solution, square)}; },
            .group = Family::Group::YourOwn,
            .hasFormula = true};
}

} // namespace wythoff
