// A family by the recipe in docs/rules.md, with the includes of release 1.0.
#include "families/Descriptions.h"
#include "text/InputError.h"
#include "text/NumberText.h"

namespace wythoff {

Family leaperFamily()
{
    return {.name = "leaper",
            .title = QStringLiteral("Queen and leaper"),
            .summary = QStringLiteral("Move as a queen, or take 1 from one pile and k from the other."),
            .source = QStringLiteral("This test"),
            .parameters = {{"k", 3}},
            .design = [](const Arguments& arguments) -> Design {
                if (arguments[0] < 2)
                    throw InputError("The queen already reaches " + shortText(Square{1, 1}));
                const Rules rules{Movement::queen().addLeap({1, arguments[0]}), arguments.misere};
                return {rules, Method::sieve(rules)};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square)};
            }};
}

} // namespace wythoff
