#pragma once

#include <QString>

namespace wythoff {

/// Compares exactly. Where the expected number has decimals, the typed one is first rounded to as many.
/// Throws InputError if either is no number.
bool isExpectedNumber(const QString& typed, const QString& expected);

} // namespace wythoff
