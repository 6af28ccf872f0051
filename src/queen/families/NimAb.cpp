#include "queen/families/Descriptions.h"
#include "queen/solver/cold/ChainSolution.h"
#include "queen/solver/cold/SubstitutionChain.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

Design designNimAb(const Arguments& arguments)
{
    const int a = arguments[0];
    const int b = arguments[1];
    Rules rules{Movement::rook(), arguments.misere};
    for (int least = 1; least < b; ++least) // (least, least) would lie on a line and on its mirror image.
        rules.movement.addLine({least + 1, least}, {1, 0}).addLeap({least, least});
    rules.movement.addBand(a, b);
    if (arguments.misere)
        return {rules, Method::table(rules)};
    return {rules,
            {Method::Kind::Descent,
             [a, b](const BigInt& bound, Progress& progress) -> SolutionPtr {
                 // The y of a pair can be 1 + a times its x.
                 auto chain = std::make_unique<SubstitutionChain>(a, b, bound * (a + 1), progress);
                 return std::make_shared<ChainSolution>(std::move(chain), SubstitutionChain::slope(a, b),
                                                        ChainSelection{}, Reach{Reach::Shape::Box, bound});
             }},
            {},
            false,
            b == 1};
}

Explanations explainNimAb(const Arguments& arguments, const Solution& solution, const Square& square)
{
    const BigInt n = solution.pairsBefore(square.smaller() + 1) - 1;
    return {{Family::tr("The rule of wide gaps"),
             Family::tr(
                 "Go up through the numbers used so far until the next is missing or more than %1 away, and "
                 "add %1: that starts pair n. Its partner is %2·n larger. The last pair to start at or "
                 "below %3 is pair %4, which is %5.")
                     .arg(QString::number(arguments[1]), QString::number(arguments[0]),
                          shortText(square.smaller()), shortText(n), shortText(solution.pair(n))) +
                 u' ' + conclusion(solution, square)}};
}

} // namespace

Family nimAbFamily()
{
    return {.name = "nim-ab",
            .title = Family::tr("NIM(a, b)"),
            .summary =
                Family::tr("Take two amounts that differ by less than a, or of which one is less than b."),
            .source = QStringLiteral("Boros, Gurvich and Oudalov 2013"),
            .parameters = {{"a", 1}, {"b", 2}},
            .design = designNimAb,
            .explain = explainNimAb};
}

} // namespace wythoff
