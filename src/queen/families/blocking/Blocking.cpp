#include "queen/families/Descriptions.h"

#include "queen/solver/cold/BlockingSolution.h"

namespace wythoff {

Family blockingFamily()
{
    return {
        .name = "blocking",
        .title = Family::tr("Blocking Wythoff"),
        .summary = Family::tr("Move as a queen, but first your opponent may block any k − 1 of your moves."),
        .source = QStringLiteral("Larsson, Blocking Wythoff Nim"),
        .parameters = {{"k", 2, 1, 1000}},
        .design = [](const Arguments& arguments) -> Design {
            const Rules rules{.movement = Movement::queen(),
                              .blocking = Blocking{arguments[0] - 1, Movement::queen()}};
            if (arguments[0] > 3)
                return {rules, Method::table(rules)};
            return {rules, arguments[0] == 1
                               ? Method::beatty(1, 1)
                               : Method::formula(std::make_shared<BlockingSolution>(arguments[0] - 1))};
        },
        .explain = [](const Arguments& arguments, const Solution& solution,
                      const Square& square) -> Explanations {
            return {
                {Family::tr("Counting cold options"),
                 Family::tr("A square is cold when it has fewer than k = %1 cold options, for then all can "
                            "be blocked. This one has %2.")
                         .arg(arguments[0])
                         .arg(solution.coldOptions(Movement::queen(), square).size()) +
                     u' ' + conclusion(solution, square)}};
        },
        .group = Family::Group::Pawns};
}

} // namespace wythoff
