#pragma once

#include <QString>

namespace wythoff::gallery {

/// A value as books print it, in the ASCII that ValueReader takes. Signs that it does not know stay, to be
/// refused.
QString withoutBookSigns(const QString& text);

/// A value as ValueWriter prints it, in a form that CGSuite reads as the same. It cannot read its own output:
/// 1*2 is a product there.
QString forCGSuite(const QString& notation);

} // namespace wythoff::gallery
