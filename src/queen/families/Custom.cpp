#include "common/text/InputError.h"
#include "queen/families/Descriptions.h"
#include "queen/text/FormulaText.h"

#include <map>
#include <numeric>

namespace wythoff {
namespace {

/// Parallel slides overlap, and each move may be added only once. So they become the residues of one
/// long step: 2/2 and 3/3 are the multiples 2, 3, 4 and 6 of 1/1, modulo 6.
void addParallelSlides(Step unit, const std::vector<int>& multiples, Movement& movement)
{
    constexpr int longestPeriod = 840; // Allows every set of multiples up to 8.
    const auto dividedBySome = [&](int number, int besides) {
        return std::any_of(multiples.begin(), multiples.end(),
                           [&](int multiple) { return multiple != besides && number % multiple == 0; });
    };
    int period = 1;
    for (const int multiple : multiples) {
        if (!dividedBySome(multiple, multiple))
            period = std::lcm(period, multiple);
        if (period > longestPeriod)
            throw InputError(
                Family::tr("The slides parallel to %1/%2 repeat too slowly: the least common multiple of "
                           "their lengths may be at most %3.")
                    .arg(unit.dx)
                    .arg(unit.dy)
                    .arg(longestPeriod));
    }
    for (int residue = 1; residue <= period; ++residue) {
        if (dividedBySome(residue, 0))
            movement.addLine({unit.dx * residue, unit.dy * residue}, {unit.dx * period, unit.dy * period});
    }
}

/// Without the rook a column may hold many cold squares, so the sieve does not apply.
Design designWithoutRook(const Arguments& arguments)
{
    QString text = QStringLiteral("0 > 0");
    for (const Step slide : arguments.slides)
        text += QStringLiteral(" or min(i,j)*%2 == max(i,j)*%1 and max(i,j)% %2 == 0")
                    .arg(slide.dx)
                    .arg(slide.dy);
    for (const Step leap : arguments.leaps)
        text += QStringLiteral(" or min(i,j) == %1 and max(i,j) == %2").arg(leap.dx).arg(leap.dy);
    const Rules rules{movementOf(Formula::parse(text.toStdU16String())), arguments.misere};
    return {rules, Method::table(rules)};
}

Design designCustom(const Arguments& arguments)
{
    if (!arguments.hasRook)
        return designWithoutRook(arguments);
    Rules rules{Movement::rook(), arguments.misere};
    std::map<Step, std::vector<int>> parallel;
    for (const Step slide : arguments.slides) {
        const int multiple = std::gcd(slide.dx, slide.dy);
        if (slide.dx > 0)
            parallel[{slide.dx / multiple, slide.dy / multiple}].push_back(multiple);
    }
    for (const auto& entry : parallel)
        addParallelSlides(entry.first, entry.second, rules.movement);
    for (const Step leap : arguments.leaps) {
        if (!rules.movement.allows({leap.dx, leap.dy}, {0, 0}))
            rules.movement.addLeap(leap);
    }
    return {.rules = rules,
            .method = Method::sieve(rules),
            .hasDensityBound = std::count(arguments.slides.begin(), arguments.slides.end(), Step{1, 1}) > 0};
}

} // namespace

Family customFamily()
{
    return {
        .name = "custom",
        .title = Family::tr("Your own rule"),
        .summary = Family::tr("Move as a rook, or by any multiple of a slide, or once by a leap; each may be "
                              "mirrored."),
        .source = {},
        .hasDrawnMoves = true,
        .design = designCustom,
        .explain =
            [](const Arguments& arguments, const Solution& solution, const Square& square) {
                return Explanations{(arguments.hasRook ? describeSieve : describeSearch)(solution, square)};
            },
        .group = Family::Group::YourOwn};
}

} // namespace wythoff
