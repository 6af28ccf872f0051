#include "queen/families/Descriptions.h"
#include "queen/solver/Numeration.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

Explanation describeLucas(const Square& square)
{
    const Numeration lucas = Numeration::lucas();
    const std::string smaller = lucas.digits(square.smaller());
    const std::string larger = lucas.digits(square.larger());
    const BigInt shifted = lucas.value(smaller + '0');
    const bool hasFour = smaller.size() > 3 && smaller[smaller.size() - 4] == '1';

    QString text;
    if (square.smaller() == 0)
        text = Family::tr("Zero stands apart: it pairs only with zero.");
    else if (trailingZeros(smaller) % 2 == 1)
        text = Family::tr(
                   "The smaller pile ends in an odd number of zeros, so its partner is its digits moved up "
                   "one place: %1.")
                   .arg(shortText(shifted));
    else if (trailingZeros(smaller) == 0 && !hasFour)
        text =
            Family::tr("The smaller pile uses the 2 but not the 4, so its partner is its digits moved up one "
                       "place, plus 5: %1.")
                .arg(shortText(BigInt(shifted + 5)));
    else
        text = Family::tr(
            "By its digits the smaller pile starts no pair: it is the partner of a smaller number.");
    return {Family::tr("Lucas digits (observed, not proved)"),
            text,
            {},
            {{square.smaller(), smaller}, {square.larger(), larger}},
            lucas.places(std::max(smaller.size(), larger.size()))};
}

} // namespace

Family lucasFamily()
{
    return {.name = "lucas",
            .title = Family::tr("Lucas game"),
            .summary =
                Family::tr("Move as a queen, or take 1 from the smaller pile with 2 from the larger, or take "
                           "everything when the piles differ by one."),
            .source = QStringLiteral("Hoggatt, Bicknell-Johnson and Sarsfield 1979"),
            .reconstructed = true,
            .design = [](const Arguments& arguments) -> Design {
                const Rules rules{Movement::queen().addUnequalLeap({1, 2}).addSweep(1), arguments.misere};
                return {.rules = rules, .method = Method::sieve(rules), .hasDensityBound = true};
            },
            .explain = [](const Arguments&, const Solution& solution, const Square& square) -> Explanations {
                return {describeSieve(solution, square), describeLucas(square)};
            },
            .group = Family::Group::MoreMoves};
}

} // namespace wythoff
