#include "gallery/boards/Rows.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff::gallery {
namespace {

constexpr int mostHeapDigits = 1'000'000;

/// The items of a list, with or without brackets around it.
QStringList listedNumbers(const QString& text)
{
    static const QRegularExpression brackets(QStringLiteral("^[\\[(]\\s*|\\s*[\\])]$|\\s*[,;]$"));
    static const QRegularExpression separator(QStringLiteral("\\s*[,;]\\s*|\\s+"));
    const QString plain = plainCharacters(text).trimmed().remove(brackets);
    QStringList items = plain.isEmpty() ? QStringList() : plain.split(separator);
    if (items.contains(QString()))
        throw InputError(Heaps::tr("Number %1 of the list is missing.").arg(items.indexOf(QString()) + 1));
    static const QRegularExpression thousands(QStringLiteral("^0\\d\\d$"));
    if (items.indexOf(thousands, 1) > 0)
        throw InputError(Heaps::tr("%1 seems to have thousands separators: write the digits without them.")
                             .arg(quoted(text)));
    return items;
}

} // namespace

Heaps Heaps::read(const QString& text, int leastHeaps, int mostHeaps)
{
    const QStringList items = listedNumbers(text);
    if (items.size() < leastHeaps || items.size() > mostHeaps)
        throw InputError(tr("Give from %1 to %2 piles.").arg(leastHeaps).arg(mostHeaps));
    Heaps heaps;
    for (const QString& item : items)
        heaps.sizes.push_back(NumberReader(mostHeapDigits).number(item));
    return heaps;
}

QString Heaps::text() const
{
    QStringList items;
    for (const BigInt& size : sizes)
        items << fullText(size);
    return items.join(u',');
}

BigInt Heaps::largest() const
{
    return *std::max_element(sizes.begin(), sizes.end());
}

std::vector<int> Heaps::smallSizes() const
{
    std::vector<int> small;
    small.reserve(sizes.size());
    for (const BigInt& size : sizes)
        small.push_back(static_cast<int>(toMachine(size)));
    return small;
}

FlipRow FlipRow::read(const QString& text)
{
    FlipRow row;
    for (const QChar coin : plainCharacters(text).toUpper()) {
        if (coin == u'H' || coin == u'T')
            row.heads.push_back(coin == u'H');
        else if (!coin.isSpace() && coin != u',')
            throw InputError(tr("%1 is neither H for heads nor T for tails.").arg(quoted(QString(coin))));
    }
    if (row.heads.empty() || row.heads.size() > mostCoins)
        throw InputError(tr("Give from 1 to %1 coins.").arg(mostCoins));
    return row;
}

QString FlipRow::text() const
{
    QString text;
    for (const bool isHead : heads)
        text += isHead ? u'H' : u'T';
    return text;
}

CoinRow CoinRow::read(const QString& text)
{
    const QStringList items = listedNumbers(text);
    if (items.size() > mostCoins)
        throw InputError(tr("A row holds at most %1 coins.").arg(mostCoins));
    std::vector<std::int64_t> values;
    for (const QString& item : items) {
        const bool isNegative = item.size() > 1 && item.startsWith(u'-');
        const BigInt worth = NumberReader(100).number(item.mid(isNegative ? 1 : 0));
        if (worth > big(largestValue))
            throw InputError(tr("%1 is too large: a coin is worth at most 10^12.").arg(quoted(item)));
        values.push_back(isNegative ? -toMachine(worth) : toMachine(worth));
    }
    return of(std::move(values));
}

CoinRow CoinRow::of(std::vector<std::int64_t> values)
{
    const int count = static_cast<int>(values.size());
    return {std::make_shared<const std::vector<std::int64_t>>(std::move(values)), 0, count};
}

QString CoinRow::text() const
{
    QStringList items;
    for (const std::int64_t value : left())
        items << QString::number(value);
    return items.join(u',');
}

} // namespace wythoff::gallery
