#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "queen/families/Descriptions.h"
#include "queen/solver/cold/BeattyChain.h"
#include "queen/solver/cold/ChainSolution.h"

namespace wythoff {
namespace {

Design designShifted(const Arguments& arguments)
{
    const int m = arguments[0];
    const int p = arguments[1];
    const int l = arguments[2];
    if (l >= p)
        throw InputError(Family::tr("l must be less than p, as in shifted:1,2,1."));
    const Rules rules{Movement::rook().addBand(m * p).removeCorner({m * l, m * (p - l)}), arguments.misere};
    if (arguments.misere)
        return {rules, Method::table(rules)};
    // Pair n has x − y = −mn, and its mirror image mn; the cold ones have x − y ≡ ml (mod mp).
    const ChainSelection selection{p, (p - l) % p, l};
    return {rules, Method::formula(std::make_shared<ChainSolution>(std::make_unique<BeattyChain>(m, p),
                                                                   BeattyChain(m, p).slope(), selection))};
}

Explanations explainShifted(const Arguments& arguments, const Solution& solution, const Square& square)
{
    const int period = arguments[0] * arguments[1];
    const QString congruence = QStringLiteral("x − y ≡ %1 (mod %2)");
    const QString wanted = congruence.arg(arguments[0] * arguments[2]).arg(period);
    const QString found = congruence.arg(floorMod(square.x - square.y, period)).arg(period);
    return {
        describeBeatty(arguments[0], arguments[1], square),
        {Family::tr("The shift"),
         Family::tr(
             "Of those pairs and their mirror images, only the ones with %1 count on this board. Here %2.")
                 .arg(leftToRight(wanted), leftToRight(found)) +
             u' ' + conclusion(solution, square)}};
}

} // namespace

Family shiftedFamily()
{
    return {.name = "shifted",
            .title = Family::tr("Shifted board"),
            .summary =
                Family::tr("Take from one pile, or from both in amounts that differ by less than m·p, on a "
                           "board that lacks a corner m·l wide and m·(p − l) high."),
            .source = QStringLiteral("Larsson, Restrictions of m-Wythoff Nim"),
            .reconstructed = true,
            .parameters = {{"m", 1}, {"p", 2}, {"l", 1, 0, largestParameter - 1}},
            .design = designShifted,
            .explain = explainShifted};
}

} // namespace wythoff
