#include "queen/families/Descriptions.h"

namespace wythoff {

Family rookBlockingFamily()
{
    return {.name = "rook-blocking",
            .title = Family::tr("Rook blocking"),
            .summary =
                Family::tr("Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that "
                           "take at least m from one pile alone."),
            .source = QStringLiteral("Larsson, Restrictions of m-Wythoff Nim"),
            .reconstructed = true,
            .parameters = {{"m", 1}, {"p", 2}},
            .design = [](const Arguments& arguments) -> Design {
                const Blocking blocking{arguments[1] - 1, Movement().addLine({arguments[0], 0}, {1, 0})};
                return {{.movement = Movement::rook().addBand(arguments[0]), .blocking = blocking},
                        Method::beatty(arguments[0], arguments[1])};
            },
            .explain = [](const Arguments& arguments, const Solution&, const Square& square) -> Explanations {
                return {describeBeatty(arguments[0], arguments[1], square)};
            },
            .group = Family::Group::Pawns};
}

} // namespace wythoff
