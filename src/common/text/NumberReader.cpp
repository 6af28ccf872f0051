#include "common/text/NumberReader.h"

#include "common/math/Progress.h"
#include "common/text/InputError.h"

#include <QRegularExpression>

#include <cmath>

namespace wythoff {
namespace {

/// For each digit of a number, with room for the products and roots that will be made of it.
constexpr double bytesToCalculate = 16;
constexpr char16_t thinSpace = u'\u202f';

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

bool isAllDigits(QStringView text)
{
    return !text.isEmpty() && std::all_of(text.begin(), text.end(), isAsciiDigit);
}

QChar plainCharacter(QChar character)
{
    static const QString foreign = QStringLiteral("،؛٫٬、−–—×·⋅“”„‘’\u00a0\u2009");
    static const QString plain = QStringLiteral(",;.',---***\"\"\"''\u202f\u202f");
    const char16_t code = character.unicode();
    if (character.category() == QChar::Number_DecimalDigit)
        return QChar(u'0' + character.digitValue());
    if (code >= 0xff01 && code <= 0xff5e) // Full-width ASCII.
        return QChar(code - 0xfee0);
    const qsizetype known = foreign.indexOf(character);
    return known >= 0 ? plain[known] : character;
}

bool looksGrouped(QStringView text)
{
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[+-]?[1-9]\d{0,2}([,.'_\x{202f} ]\d{3})+([.,]\d+)?$)"));
    return text.size() < 200 && grouped.match(text.toString()).hasMatch();
}

bool looksScientific(QStringView text)
{
    static const QRegularExpression scientific(QStringLiteral(R"(^[+-]?(\d+[.,]?\d*|[.,]\d+)[eE][+-]?\d+$)"));
    return text.size() < 200 && scientific.match(text.toString()).hasMatch();
}

QString withoutBrackets(QString text)
{
    static const QString opening = QStringLiteral("([{<");
    static const QString closing = QStringLiteral(")]}>");
    text = text.trimmed();
    const qsizetype kind = text.isEmpty() ? -1 : opening.indexOf(text.front());
    return kind >= 0 && text.endsWith(closing[kind]) ? text.mid(1, text.size() - 2).trimmed() : text;
}

/// Splits outside quotes, and drops the quotes and the empty cells at both ends.
QStringList splitCells(const QString& text, bool (*separates)(QChar))
{
    QStringList cells{QString()};
    bool inQuotes = false;
    for (const QChar character : text) {
        if (character == u'"')
            inQuotes = !inQuotes;
        else if (!inQuotes && separates(character))
            cells << QString();
        else
            cells.last() += character;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    while (!cells.isEmpty() && cells.first().isEmpty())
        cells.removeFirst();
    return cells;
}

/// The strongest separator in the text decides, so that a weaker one is seen as part of a number.
QStringList positionCells(const QString& text, int depth = 0)
{
    static const QRegularExpression spacedOperator(QStringLiteral(R"( ?([*^]) ?| ([+-]) )"));
    static const QRegularExpression twoGroupedNumbers(QStringLiteral(R"(\d,\d.*\d,? +\d|\d,? +\d+,\d)"));
    QString line = withoutBrackets(text).replace(spacedOperator, QStringLiteral("\\1\\2"));
    const auto isSpace = [](QChar c) { return c.isSpace() && c != thinSpace; };

    QStringList cells = splitCells(line, [](QChar c) { return c == u';' || c == u'\t' || c == u'|'; });
    if (cells.size() < 2 && line.size() < 500 && twoGroupedNumbers.match(line).hasMatch())
        cells = splitCells(line.replace(QStringLiteral(", "), QStringLiteral(" ")), isSpace);
    if (cells.size() < 2 && line.count(u';') + line.count(u'\t') == 0)
        cells = splitCells(line, [](QChar c) { return c == u','; });
    if (cells.size() == 1 && depth < 2 && cells.first() != line) // One cell that holds the whole position.
        return line.contains(u'"') && looksGrouped(cells.first()) && !cells.first().contains(u' ')
                   ? cells
                   : positionCells(cells.first(), depth + 1);
    if (cells.size() < 2) {
        cells = splitCells(looksGrouped(line) ? line : line.replace(thinSpace, u' '), isSpace);
        cells.removeAll(QString());
    }
    if (cells.size() == 2 && cells[0].startsWith(u'(') && cells[1].endsWith(u')')) // Split by a spreadsheet.
        return {cells[0].mid(1), cells[1].chopped(1)};
    return cells;
}

} // namespace

QString plainCharacters(const QString& text)
{
    static const QString superscripts = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString plain;
    plain.reserve(text.size());
    QString exponent;
    for (const QChar character : text) {
        if (character.unicode() >= 0x80 && superscripts.contains(character)) {
            plain += exponent.isEmpty() ? QStringLiteral("^") : QString();
            plain += QString::number(character.digitValue());
            exponent += character;
            continue;
        }
        if (character.unicode() >= 0x80 && character.category() == QChar::Other_Format)
            continue;
        if (!exponent.isEmpty() && character.isDigit()) { // 10²3 is not 10^23, so it stays as it is.
            plain.chop(exponent.size() + 1);
            plain += exponent;
        }
        exponent.clear();
        plain += character.unicode() < 0x80 ? character : plainCharacter(character);
    }
    return plain;
}

void NumberReader::refuseSize(const QString& text) const
{
    throw InputError(tr("%1 is too large: the most digits a number may have is %2.")
                         .arg(quoted(text), QString::number(m_mostDigits)));
}

BigInt NumberReader::literal(QStringView text, const QString& whole) const
{
    if (!isAllDigits(text))
        throw InputError(tr("%1 is not a number: write digits, such as 13, or a power, such as 10^100.")
                             .arg(quoted(whole)));
    while (text.size() > 1 && text.front() == u'0')
        text = text.mid(1);
    if (text.size() > m_mostDigits)
        refuseSize(whole);
    requireMemory(bytesToCalculate * static_cast<double>(text.size()));
    return BigInt(text.toLatin1().constData(), 10);
}

BigInt NumberReader::power(QStringView text, const QString& whole) const
{
    const QList<QStringView> tower = text.split(u'^');
    BigInt value = literal(tower.last(), whole);
    for (qsizetype level = tower.size() - 2; level >= 0; --level) {
        const BigInt base = literal(tower[level], whole);
        if (base <= 1) {
            value = value == 0 ? BigInt(1) : base;
            continue;
        }
        const int bits = bitCount(base);
        const double baseDigits = (bits + std::log2(scaledToDouble(base, -bits))) * std::log10(2.0);
        if (scaledToDouble(value, 0) * baseDigits > m_mostDigits + 1)
            refuseSize(whole);
        requireMemory(bytesToCalculate * scaledToDouble(value, 0) * baseDigits);
        mpz_pow_ui(value.get_mpz_t(), base.get_mpz_t(), value.get_ui());
    }
    return value;
}

BigInt NumberReader::expression(const QString& text) const
{
    constexpr int mostOperators = 8;
    if (std::count_if(text.begin(), text.end(), [](QChar c) { return !isAsciiDigit(c); }) > mostOperators)
        return literal(text, text);
    BigInt sum = 0;
    // Only beside a power is a sign arithmetic: 3-5 is a mistyped position, or a date.
    const bool mayAdd = text.contains(u'^');
    for (qsizetype begin = text.startsWith(u'+') ? 1 : 0, end = 0; end < text.size(); begin = end + 1) {
        for (end = begin; end < text.size() && !(mayAdd && (text[end] == u'+' || text[end] == u'-'));)
            ++end;
        BigInt product = begin > 0 && text[begin - 1] == u'-' ? -1 : 1;
        for (const QStringView factor : QStringView(text).mid(begin, end - begin).split(u'*')) {
            product *= power(factor, text);
            if (bitCount(product) > 4 * static_cast<std::int64_t>(m_mostDigits) + 8)
                refuseSize(text);
        }
        sum += product;
    }
    if (bitCount(sum) > 3 * m_mostDigits && digitCount(sum) > m_mostDigits)
        refuseSize(text);
    return sum;
}

BigInt NumberReader::number(const QString& text) const
{
    static const QRegularExpression decimal(QStringLiteral(R"(^\+?(\d*+)[.,/](\d*+)$)"));
    QString plain = plainCharacters(text).trimmed();
    if (isAllDigits(plain))
        return literal(plain, plain);
    if (plain.isEmpty())
        throw InputError(tr("A number is missing: write digits, such as 13."));
    if (looksScientific(plain))
        throw InputError(tr("%1 is in E notation, which drops digits: write every digit (in a spreadsheet, "
                            "format the cell as text), or a power such as 10^11.")
                             .arg(quoted(plain)));
    if (looksGrouped(plain))
        throw InputError(
            tr("%1 seems to have thousands separators: write the digits without them.").arg(quoted(plain)));
    if (const QRegularExpressionMatch match = decimal.match(plain); match.hasMatch() && plain.size() > 1) {
        if (plain.contains(u'/') || match.captured(2).count(u'0') < match.capturedLength(2))
            throw InputError(tr("%1 is a fraction: write a whole number.").arg(quoted(plain)));
        return literal(QString(u'0' + match.captured(1)), plain);
    }
    static const QRegularExpression spacedSign(QStringLiteral(R"((?<! ) *+([*^+-]) *)"));
    if (plain.contains(u'^') || plain.contains(u'*'))
        plain.replace(spacedSign, QStringLiteral("\\1"));
    const bool negated = plain.size() > 1 && plain.front() == u'-' && isAsciiDigit(plain[1]);
    BigInt value = negated ? BigInt(-1) : expression(plain);
    if (value < 0)
        throw InputError(tr("%1 is negative: write a whole number from 0 up.").arg(quoted(plain)));
    return value;
}

NumberPair NumberReader::pair(const QString& text) const
{
    // 100,200 is a position, but nobody pads only the second pile with zeros.
    static const QRegularExpression oneGroupedNumber(
        QStringLiteral(R"(^[1-9]\d{0,2}(,0\d\d|(,\d{3}){2,})$)"));
    const QString plain = plainCharacters(text).trimmed();
    if (plain.size() < 200 && oneGroupedNumber.match(plain).hasMatch())
        throw InputError(tr("%1 seems to be one number with thousands separators: write two numbers without "
                            "them, such as 1000 2000.")
                             .arg(quoted(plain)));
    const QStringList cells = positionCells(plain);
    std::vector<BigInt> numbers;
    for (const QString& cell : cells.mid(0, 3))
        numbers.push_back(number(cell));
    if (cells.size() != 2)
        throw InputError(tr("%1 has %n number(s), but a position is two numbers, such as 3 5.", nullptr,
                            static_cast<int>(cells.size()))
                             .arg(quoted(plain)));
    return {numbers[0], numbers[1]};
}

bool NumberReader::isBlank(const QString& line)
{
    const QString plain = plainCharacters(line);
    const auto first = std::find_if(plain.begin(), plain.end(), [](QChar c) {
        return !c.isSpace() && !QStringView(u",;|\"\x1a").contains(c);
    });
    // A spreadsheet's #REF! or #N/A is a lost value, not a comment.
    static const QRegularExpression spreadsheetError(
        QStringLiteral(R"(^"?#(N/A|[A-Z/0]+[!?]|#+"?[,;\t]+"?[\d#]))"));
    return first == plain.end() || (*first == u'#' && !spreadsheetError.match(plain).hasMatch());
}

bool NumberReader::hasWords(const QString& line)
{
    static const QRegularExpression exponent(QStringLiteral(R"((?<=[\d.])[eE][+-]?\d)"));
    // A first row with a lost value is no heading.
    static const QRegularExpression lost(QStringLiteral("\\b(nan|inf|infinity|n/?a|null)\\b"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QString rest = plainCharacters(line).remove(exponent).remove(lost);
    return !rest.startsWith(u'#') &&
           std::any_of(rest.begin(), rest.end(), [](QChar c) { return c.isLetter(); });
}

} // namespace wythoff
