#include "gallery/boards/Cakes.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace wythoff::gallery {
namespace {

/// In rows, a little wider than high, with a square's space between them.
void layOut(std::vector<Cake>& cakes)
{
    double area = 0;
    for (const Cake& cake : cakes)
        area += (cake.rows + 1.0) * (cake.columns + 1.0);
    Cell next;
    int bottom = 0;
    for (Cake& cake : cakes) {
        if (next.column > 0 && next.column + cake.columns > 1.8 * std::sqrt(area))
            next = {bottom + 1, 0};
        cake.place = next;
        next.column += cake.columns + 1;
        bottom = std::max(bottom, next.row + cake.rows);
    }
}

} // namespace

Cake Cake::piece(Side side, int pieces) const
{
    return side == Side::Left ? Cake{rows, columns / pieces, place} : Cake{rows / pieces, columns, place};
}

std::vector<Cake> Cake::pieces(Side side, int count) const
{
    std::vector<Cake> all(count, piece(side, count));
    for (int index = 0; index < count; ++index)
        (side == Side::Left ? all[index].place.column : all[index].place.row) +=
            index * all[index].length(side);
    return all;
}

std::vector<int> Cake::cuts(Side side) const
{
    std::vector<int> divisors;
    for (int divisor = 1; divisor * divisor <= length(side); ++divisor) {
        if (length(side) % divisor == 0)
            divisors.insert(divisors.end(), {divisor, length(side) / divisor});
    }
    std::sort(divisors.begin(), divisors.end());
    divisors.erase(std::unique(divisors.begin(), divisors.end()), divisors.end());
    divisors.erase(divisors.begin());
    return divisors;
}

Cakes::Cakes(std::vector<Cake> cakes) : m_cakes(std::move(cakes))
{
    for (int cake = 0; cake < cakeCount(); ++cake) {
        for (const Side side : {Side::Left, Side::Right}) {
            for (const int pieces : m_cakes[cake].cuts(side))
                m_cuts.push_back({cake, side, pieces});
        }
    }
}

Cakes Cakes::read(const QString& text)
{
    static const QRegularExpression aroundTimes(QStringLiteral("\\s*[x×*]\\s*"));
    static const QRegularExpression separator(QStringLiteral("\\s*[+,;]\\s*|\\s+"));
    static const QRegularExpression sides(QStringLiteral("^(\\d+)x(\\d+)$"));
    const QStringList words =
        plainCharacters(text).toLower().trimmed().replace(aroundTimes, "x").split(separator);
    if (words.size() > mostCakes)
        throw InputError(tr("Give at most %1 cakes.").arg(mostCakes));
    std::vector<Cake> cakes;
    for (const QString& word : words) {
        const QRegularExpressionMatch match = sides.match(word);
        if (!match.hasMatch())
            throw InputError(word.isEmpty() ? tr("Cake %1 is missing.").arg(cakes.size() + 1)
                                            : tr("%1 is no cake.").arg(quoted(word)));
        const Cake cake{match.captured(1).toInt(), match.captured(2).toInt()};
        if (std::min(cake.rows, cake.columns) < 1 || std::max(cake.rows, cake.columns) > longestSide)
            throw InputError(tr("%1 is out of range: a cake’s sides are from 1 to %2.")
                                 .arg(quoted(word), QString::number(longestSide)));
        cakes.push_back(cake);
    }
    layOut(cakes);
    return Cakes(std::move(cakes));
}

QString Cakes::text() const
{
    QStringList words;
    for (const Cake& cake : m_cakes)
        words << cake.text();
    return words.join(u'+');
}

std::int64_t Cakes::squares() const
{
    std::int64_t total = 0;
    for (const Cake& cake : m_cakes)
        total += std::int64_t{cake.rows} * cake.columns;
    return total;
}

Cell Cakes::extent() const
{
    Cell extent;
    for (const Cake& cake : m_cakes)
        extent = {std::max(extent.row, cake.place.row + cake.rows),
                  std::max(extent.column, cake.place.column + cake.columns)};
    return extent;
}

std::optional<Cakes::Cut> Cakes::cutAt(int spot) const
{
    return spot < cakeCount() ? std::nullopt : std::optional(m_cuts[spot - cakeCount()]);
}

Cakes Cakes::after(const Cut& cut) const
{
    std::vector<Cake> cakes = m_cakes;
    const std::vector<Cake> pieces = m_cakes[cut.cake].pieces(cut.side, cut.pieces);
    cakes.insert(cakes.erase(cakes.begin() + cut.cake), pieces.begin(), pieces.end());
    return Cakes(std::move(cakes));
}

std::vector<int> primeFactors(int number)
{
    std::vector<int> primes;
    for (int prime = 2; number > 1; ++prime) {
        for (; number % prime == 0; number /= prime)
            primes.insert(primes.begin(), prime);
    }
    return primes;
}

} // namespace wythoff::gallery
