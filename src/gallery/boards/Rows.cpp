#include "gallery/boards/Rows.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff::gallery {
namespace {

constexpr int mostHeapDigits = 1'000'000;
constexpr int mostDigitsInAll = 40'000'000;

/// The strongest separator in the text decides, so that a weaker one is seen as part of a number.
QStringList splitNumbers(QString text)
{
    static const QRegularExpression spacedSign(QStringLiteral(R"( ?([*^]) ?| ([+-]) )"));
    static const QRegularExpression wrappedComma(QStringLiteral(R"(, *+\n *+)"));
    static const QRegularExpression grouped(QStringLiteral(R"((?m)^ *+\d{1,3}( \d{3})++ *+$)"));
    text.replace(spacedSign, "\\1\\2");
    if (const QString tight = QString(text).replace(wrappedComma, ",");
        !tight.contains(u' ') && !tight.contains(u'\n'))
        text = tight;
    const bool hasSemicolons = text.contains(u';') || text.contains(u'\t');
    const char* separator = hasSemicolons                                     ? R"([;\t]? *+\n|[;\t])"
                            : text.contains(", ") || text.contains(" ,")      ? R"(, *+\n|\n| ,|, )"
                            : text.contains(u'\n') && text.count(grouped) > 0 ? R"(,? *+\n)"
                            : text.contains(u' ') || text.contains(u'\n')     ? R"(,?[ \n]++)"
                                                                              : ",";
    return text.isEmpty() ? QStringList() : text.split(QRegularExpression(separator));
}

/// The items of a list, with or without brackets around it, and a line above it that counts them.
QStringList listedNumbers(const QString& text)
{
    static const QRegularExpression lineEnd(QStringLiteral(R"((?<! ) *+[\r\n][\r\n ]*+)"));
    static const QRegularExpression wideSpace(QStringLiteral(R"(\x{202f}(?!\d{3}\b))"));
    static const QRegularExpression brackets(QStringLiteral(R"((?s)^(?|\((.*)\)|\[(.*)\]|\{(.*)\})$)"));
    static const QRegularExpression trailingSign(QStringLiteral("[,;]$"));
    static const QRegularExpression countLine(QStringLiteral(R"(^(\d{1,9})\n)"));
    static const QRegularExpression thousands(QStringLiteral(R"(^ *0\d\d *$)"));
    const auto itemsOf = [](const QString& list) {
        return splitNumbers(list.trimmed().replace(brackets, "\\1").trimmed().remove(trailingSign).trimmed());
    };
    const QString plain = plainCharacters(text).replace(wideSpace, " ").trimmed().replace(lineEnd, "\n");
    const QRegularExpressionMatch first = countLine.match(plain);
    QStringList items = itemsOf(first.hasMatch() ? plain.mid(first.capturedEnd()) : plain);
    if (first.hasMatch()) {
        // Where every number has a line of its own, the first could be one of them.
        const bool isColumn = items.size() == plain.count(u'\n');
        if (isColumn == (first.captured(1).toInt() == items.size()))
            throw InputError(Heaps::tr("It is not clear whether the %1 on the first line counts the others. "
                                       "Write all the numbers on one line.")
                                 .arg(first.captured(1)));
        if (isColumn)
            items.prepend(first.captured(1));
    }
    for (QString& item : items)
        item = item.trimmed();
    if (items.contains(QString()))
        throw InputError(Heaps::tr("Number %1 of the list is missing.").arg(items.indexOf(QString()) + 1));
    if (const qsizetype mixed = items.indexOf(QRegularExpression("[^,]*,.*")); mixed >= 0)
        throw InputError(
            Heaps::tr("It is not clear whether %1 is one number or two. Use one kind of separator, "
                      "and no thousands separators or fractions.")
                .arg(quoted(items[mixed])));
    if (items.indexOf(thousands, 1) > 0)
        throw InputError(Heaps::tr("%1 seems to have thousands separators: write the digits without them.")
                             .arg(quoted(text)));
    return items;
}

} // namespace

QString closedUp(const QString& row)
{
    static const QRegularExpression gap(QStringLiteral(R"([\s,\x{202f}])"));
    static const QRegularExpression even(
        QStringLiteral(R"(^[^\s,\x{202f}](?:([\s,\x{202f}]++)[^\s,\x{202f}](?:\1[^\s,\x{202f}])*+)?$)"));
    static const QRegularExpression emptyCell(QStringLiteral(R"([\t,] *[\t,]|^\S\s\s+\S$)"));
    QString signs = row.trimmed();
    if ((signs.contains(gap) && !signs.contains(even)) || signs.contains(emptyCell))
        throw InputError(FlipRow::tr("%1 has a gap that could mean an empty place, or two boards. Leave it "
                                     "out, or put one between all the signs.")
                             .arg(quoted(signs)));
    return signs.remove(gap);
}

Heaps Heaps::read(const QString& text, int leastHeaps, int mostHeaps)
{
    const QStringList items = listedNumbers(text);
    if (items.size() < leastHeaps || items.size() > mostHeaps)
        throw InputError(tr("Give from %1 to %2 piles.").arg(leastHeaps).arg(mostHeaps));
    Heaps heaps;
    std::int64_t digits = 0;
    for (const QString& item : items) {
        heaps.sizes.push_back(NumberReader(mostHeapDigits).number(item));
        if ((digits += digitCount(heaps.sizes.back())) > mostDigitsInAll)
            throw InputError(tr("The piles may have %1 digits in all.").arg(mostDigitsInAll));
    }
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
    for (const QChar coin : closedUp(plainCharacters(text)).toUpper()) {
        if (coin == u'H' || coin == u'T')
            row.heads.push_back(coin == u'H');
        else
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
        // The sign of -2^3+1 is not that of the whole, so the reader must refuse it.
        const bool isNegative = item.size() > 1 && item.lastIndexOf(u'-') == 0 && !item.contains(u'+');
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
