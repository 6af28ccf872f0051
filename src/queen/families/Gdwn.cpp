#include "common/text/InputError.h"
#include "queen/families/Descriptions.h"
#include "queen/families/GdwnSurvey.h"

namespace wythoff {

Family gdwnFamily()
{
    return {.name = "gdwn",
            .title = Family::tr("Generalized diagonal (GDWN)"),
            .summary =
                Family::tr("Move as a queen, or take any multiple of p from one pile with the same multiple "
                           "of q from the other."),
            .source = QStringLiteral("Larsson, A Generalized Diagonal Wythoff Nim"),
            .parameters = {{"p", 1, 1, largestParameter - 1}, {"q", 2, 2}},
            .design = [](const Arguments& arguments) -> Design {
                if (arguments[0] >= arguments[1])
                    throw InputError(Family::tr("p must be less than q, as in gdwn:1,2."));
                const Rules rules{Movement::queen().addSlide({arguments[0], arguments[1]}), arguments.misere};
                const bool isWythoffs = !arguments.misere &&
                                        predictGdwn(arguments[0], arguments[1]) == GdwnOutcome::SameAsWythoff;
                return {.rules = rules,
                        .method = isWythoffs ? Method::beatty(1, 1) : Method::sieve(rules),
                        .hasDensityBound = true};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square)};
            },
            .group = Family::Group::MoreMoves};
}

} // namespace wythoff
