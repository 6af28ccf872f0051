#include "queen/families/Descriptions.h"

#include "queen/solver/cold/BeattyChain.h"
#include "queen/text/SquareText.h"

namespace wythoff {

QString conclusion(const Solution& solution, const Square& square)
{
    return (solution.heat(square) == Heat::Cold ? Family::tr("So %1 is cold.") : Family::tr("So %1 is hot."))
        .arg(shortText(square));
}

std::optional<Square> coldInColumn(const Solution& solution, const BigInt& x)
{
    const std::vector<Square> column = solution.coldIn({{x, 0}, {x, (x + 1) * 1'000'000}});
    return column.empty() ? std::nullopt : std::optional(column.front());
}

Explanation describeBeatty(int m, int p, const Square& square)
{
    const int k = m * p;
    const QString alpha = QStringLiteral("α = (√%1 − %2)/%3").arg(k * k + 4).arg(k - 2).arg(2 * p);
    const QString formula =
        k == 1 ? QStringLiteral("(⌊nφ⌋, ⌊nφ⌋ + n)")
               : QStringLiteral("(⌊nα⌋, ⌊nα⌋ + %1n), %2").arg(m == 1 ? QString() : QString::number(m), alpha);
    QString text = Family::tr("The cold pairs are %1.").arg(leftToRight(formula)) + u' ';
    const BigInt gap = square.larger() - square.smaller();
    if (floorMod(gap, m) != 0) {
        text += Family::tr("These piles differ by %1, which is no multiple of %2.")
                    .arg(shortText(gap), QString::number(m));
    } else {
        const BigInt n = gap / m;
        const BigInt a = BeattyChain(m, p).terms(n, 1, 1).front();
        text += Family::tr("These piles differ by %1, as only the pair with n = %2 does. That pair is %3.")
                    .arg(shortText(gap), shortText(n), shortText(Square{a, a + gap}));
    }
    return {Family::tr("The formula"), text};
}

Explanation describeGreedy(int m, int p, const Solution& solution, const Square& square)
{
    constexpr int tileCount = 14;
    const BigInt& pile = square.smaller();
    const Square pair = coldInColumn(solution, pile).value().upper();
    const QString step = p == 1
                             ? (m == 1 ? QStringLiteral("n") : QStringLiteral("%1n").arg(m))
                             : QStringLiteral("%1⌊n/%2⌋").arg(m == 1 ? QString() : QString::number(m)).arg(p);
    Explanation explanation{
        Family::tr("The greedy rule"),
        Family::tr(
            "Pair n starts with the least number not yet used, and adds %1 for its partner. Every number "
            "is used once: %2 in pair %3, which is %4.")
            .arg(leftToRight(step), shortText(pile), shortText(solution.pairsBefore(pair.x)),
                 shortText(pair))};
    const BigInt first = pair.y < tileCount ? BigInt(0) : std::max<BigInt>(0, pile - tileCount / 2);
    for (BigInt value = first; value < first + tileCount; ++value) {
        if (const std::optional<Square> cold = coldInColumn(solution, value))
            explanation.tiles.push_back({value, solution.pairsBefore(cold->smaller()), cold->y < value,
                                         value == pair.x || value == pair.y});
    }
    return explanation;
}

Explanation describeSieve(const Solution& solution, const Square& square)
{
    const Square cold = coldInColumn(solution, square.smaller()).value();
    return {Family::tr("The sieve"),
            Family::tr(
                "Each row and each column has one cold square: the first from which no earlier cold square "
                "can be reached. The pile %1 is paired with %2.")
                    .arg(shortText(cold.x), shortText(cold.y)) +
                u' ' + conclusion(solution, square)};
}

Explanation describeSearch(const Solution& solution, const Square& square)
{
    return {
        Family::tr("Working outward"),
        Family::tr("Start in the corner, and decide each square after all the squares that it can move to.") +
            u' ' +
            (solution.heat(square) == Heat::Cold
                 ? Family::tr("No move from here reaches a cold square, so this one is cold.")
                 : Family::tr("A move from here reaches a cold square, so this one is hot."))};
}

} // namespace wythoff
