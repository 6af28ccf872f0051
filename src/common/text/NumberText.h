#pragma once

#include "common/math/Slope.h"
#include "queen/game/Square.h"

#include <QStringList>

#include <vector>

namespace wythoff {

/// Every digit, in any locale.
QString fullText(const BigInt& value);
QString fullText(const Square& square);

/// Long numbers keep their first and last digits: 1.618…3749·10⁵⁰, or 3·10⁵⁰ + 2.
QString shortText(const BigInt& value);
QString shortText(const Square& square);
/// "(1, 2), (3, 5) or (4, 7)"; a long list ends in how many more there are.
QString alternativesText(const std::vector<Square>& squares);

QString superscript(int number);

/// dividend / divisor to that many decimals, correctly rounded.
QString ratioText(const BigInt& dividend, const BigInt& divisor, int decimals);

/// Keeps a formula in reading order inside right-to-left text. Changes nothing in other languages.
QString leftToRight(const QString& text);
bool isRightToLeftLanguage();

} // namespace wythoff
