#pragma once

#include "common/math/BigInt.h"

#include <QStringList>

namespace wythoff {

/// Every digit, in any locale.
QString fullText(const BigInt& value);

/// Long numbers keep their first and last digits: 1.618…3749·10⁵⁰, or 3·10⁵⁰ + 2.
QString shortText(const BigInt& value);
/// The same without leftToRight(), to be part of a longer formula.
QString shortDigits(const BigInt& value);
QString superscript(int number);

/// dividend / divisor to that many decimals, correctly rounded.
QString ratioText(const BigInt& dividend, const BigInt& divisor, int decimals);

/// Keeps a formula in reading order inside right-to-left text. Changes nothing in other languages.
QString leftToRight(const QString& text);
bool isRightToLeftLanguage();

} // namespace wythoff
