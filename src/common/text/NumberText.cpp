#include "common/text/NumberText.h"

#include <QCoreApplication>
#include <QLocale>

namespace wythoff {
namespace {

/// Empty unless the value lies close to a short multiple of a power of ten.
QString nearRoundText(const BigInt& value, qsizetype digits)
{
    const BigInt unit = powerOfTen(static_cast<int>(digits) - 3);
    const BigInt multiple = (value + unit / 2) / unit;
    const BigInt rest = value - multiple * unit;
    if (abs(rest) >= 10'000)
        return {};
    QString lead = fullText(multiple);
    qsizetype exponent = digits - 3;
    for (; lead.endsWith(u'0'); ++exponent)
        lead.chop(1);
    QString text = lead == u"1" ? QString() : lead + u'·';
    text += "10" + superscript(static_cast<int>(exponent));
    if (rest != 0)
        text += (rest > 0 ? u'+' : u'−') + fullText(abs(rest));
    return text;
}

} // namespace

QString fullText(const BigInt& value)
{
    return QString::fromStdString(value.get_str());
}

QString shortDigits(const BigInt& value)
{
    constexpr int longestWhole = 13;
    QString digits = fullText(value);
    if (digits.size() <= longestWhole || value < 0)
        return digits;
    QString round = nearRoundText(value, digits.size());
    if (!round.isEmpty())
        return round;
    return digits.left(1) + u'.' + digits.mid(1, 3) + u'…' + digits.right(4) + "·10" +
           superscript(static_cast<int>(digits.size()) - 1);
}

QString shortText(const BigInt& value)
{
    return leftToRight(shortDigits(value));
}

QString superscript(int number)
{
    QString text = QString::number(number);
    for (QChar& digit : text)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString ratioText(const BigInt& dividend, const BigInt& divisor, int decimals)
{
    const BigInt scaled = (2 * dividend * powerOfTen(decimals) + divisor) / (2 * divisor);
    QString text = fullText(scaled).rightJustified(decimals + 1, u'0');
    return text.insert(text.size() - decimals, u'.');
}

bool isRightToLeftLanguage()
{
    return QLocale().textDirection() == Qt::RightToLeft;
}

QString leftToRight(const QString& text)
{
    return isRightToLeftLanguage() ? QChar(0x2066) + text + QChar(0x2069) : text;
}

} // namespace wythoff
