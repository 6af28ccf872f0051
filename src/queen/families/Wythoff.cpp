#include "queen/families/Descriptions.h"
#include "queen/solver/Numeration.h"
#include "queen/solver/cold/BeattyChain.h"
#include "queen/solver/cold/ChainSolution.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

Design designWythoff(const Arguments& arguments)
{
    const Rules rules{Movement::queen(), arguments.misere};
    if (arguments.misere) { // Only the first two pairs change.
        const ChainSelection selection{1, 2, 2, {{0, 1}, {2, 2}}};
        return {rules, Method::formula(std::make_shared<ChainSolution>(std::make_unique<BeattyChain>(1, 1),
                                                                       Slope::golden(), selection))};
    }
    // From pair n the loser takes one from the larger pile, and the only winning reply is pair n − 1.
    return {rules, Method::beatty(1, 1),
            [](const Square& cold) -> BigInt { return 2 * abs(cold.y - cold.x); }, true, true};
}

Explanation describeFibonacci(const Square& square)
{
    Explanation explanation{
        Family::tr("Fibonacci digits"),
        Family::tr("A pair is cold when the smaller pile ends in an even number of zeros, and "
                   "the larger is the same digits with one more zero.") +
            u' '};
    const Numeration fibonacci = Numeration::fibonacci();
    const std::string smaller = fibonacci.digits(square.smaller());
    const std::string larger = fibonacci.digits(square.larger());
    if (square.smaller() == 0)
        explanation.text += Family::tr("Zero stands apart: it pairs only with zero.");
    else if (trailingZeros(smaller) % 2 != 0)
        explanation.text +=
            Family::tr("Here the number of zeros is %1, which is odd.").arg(trailingZeros(smaller));
    else
        explanation.text +=
            Family::tr("Here the number of zeros is %1, and one more zero makes %2.")
                .arg(QString::number(trailingZeros(smaller)), shortText(fibonacci.value(smaller + '0')));
    explanation.digitRows = {{square.smaller(), smaller}, {square.larger(), larger}};
    explanation.places = fibonacci.places(larger.size());
    return explanation;
}

} // namespace

Family wythoffFamily()
{
    return {.name = "wythoff",
            .title = Family::tr("Wythoff’s game"),
            .summary =
                Family::tr("The queen moves any distance left, down, or diagonally toward the corner."),
            .source = QStringLiteral("Wythoff 1907"),
            .design = designWythoff,
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeBeatty(1, 1, square), describeGreedy(1, 1, solution, square),
                        describeFibonacci(square)};
            },
            .group = Family::Group::StartHere};
}

} // namespace wythoff
