#include "queen/families/Descriptions.h"

namespace wythoff {

Family moduloFamily()
{
    return {.name = "modulo",
            .title = Family::tr("Modulo Wythoff"),
            .summary =
                Family::tr("Take from both piles in amounts that differ by less than m, or from one pile an "
                           "amount whose remainder modulo m·p is less than m."),
            .source = QStringLiteral("Larsson, Restrictions of m-Wythoff Nim"),
            .reconstructed = true,
            .parameters = {{"m", 1}, {"p", 2}},
            .design = [](const Arguments& arguments) -> Design {
                const int m = arguments[0];
                const int period = m * arguments[1];
                Rules rules{Movement().addBand(m), arguments.misere};
                for (int remainder = 1; remainder <= m; ++remainder)
                    rules.movement.addLine({remainder == m ? period : remainder, 0}, {period, 0});
                return {.rules = rules,
                        .method = arguments.misere ? Method::table(rules) : Method::beatty(m, arguments[1]),
                        .hasDensityBound = arguments[1] == 1};
            },
            .explain = [](const Arguments& arguments, const Solution&, const Square& square) -> Explanations {
                return {describeBeatty(arguments[0], arguments[1], square)};
            },
            .group = Family::Group::FewerMoves};
}

} // namespace wythoff
