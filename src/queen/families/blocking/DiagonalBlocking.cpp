#include "queen/families/Descriptions.h"

namespace wythoff {

Family diagonalBlockingFamily()
{
    return {.name = "diagonal-blocking",
            .title = Family::tr("Diagonal blocking"),
            .summary =
                Family::tr("Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that "
                           "take equally from both piles."),
            .source = QStringLiteral("Hegarty and Larsson 2006"),
            .parameters = {{"m", 1}, {"p", 2}},
            .design = [](const Arguments& arguments) -> Design {
                const Blocking blocking{arguments[1] - 1, Movement().addSlide({1, 1})};
                return {{.movement = Movement::rook().addBand(arguments[0]), .blocking = blocking},
                        Method::greedy(arguments[0], arguments[1])};
            },
            .explain = [](const Arguments& arguments, const Solution& solution, const Square& square)
                -> Explanations { return {describeGreedy(arguments[0], arguments[1], solution, square)}; },
            .group = Family::Group::Pawns};
}

} // namespace wythoff
