#pragma once

#include "common/math/BigInt.h"

#include <QString>

namespace wythoff {

/// digits / 10^places
struct Decimal {
    BigInt digits;
    int places = 0;
};

/// A step's number. Throws InputError.
Decimal expectedNumber(const QString& text);
/// Compares exactly. Where the expected number has decimals, the typed one is first rounded to as many.
/// Throws InputError if either is no number.
bool isExpectedNumber(const QString& typed, const QString& expected);

} // namespace wythoff
