#include "classroom/lesson/TypedNumber.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wythoff {
namespace {

constexpr int mostTypedDigits = 1000;

/// "1,618" has three decimals only where decimals are expected; elsewhere it has a thousands mark.
Decimal readDecimal(const QString& text, bool expectsDecimals)
{
    static const QRegularExpression withPoint(QStringLiteral("^(\\d*)[.,](\\d+)$"));
    QString plain = plainCharacters(text).trimmed();
    if (plain.contains(u'/'))
        throw InputError(
            QCoreApplication::translate("Lesson", "Write a fraction as a decimal, such as 0.5."));
    const bool negative = plain.startsWith(u'-');
    plain.remove(0, negative ? 1 : 0);
    const QRegularExpressionMatch parts = withPoint.match(plain);
    const bool hasDecimals = parts.hasMatch() && (expectsDecimals || parts.capturedLength(2) != 3);
    const BigInt digits =
        NumberReader(mostTypedDigits).number(hasDecimals ? parts.captured(1) + parts.captured(2) : plain);
    return {negative ? BigInt(-digits) : digits, hasDecimals ? static_cast<int>(parts.capturedLength(2)) : 0};
}

} // namespace

Decimal expectedNumber(const QString& text)
{
    return readDecimal(text, plainCharacters(text).contains(u'.'));
}

bool isExpectedNumber(const QString& typed, const QString& expected)
{
    const Decimal wanted = expectedNumber(expected);
    const Decimal given = readDecimal(typed, wanted.places > 0);
    const BigInt unit = powerOfTen(given.places);
    if (wanted.places == 0)
        return given.digits == wanted.digits * unit;
    const BigInt rounded = (2 * abs(given.digits) * powerOfTen(wanted.places) + unit) / (2 * unit);
    return sgn(given.digits) * rounded == wanted.digits;
}

} // namespace wythoff
