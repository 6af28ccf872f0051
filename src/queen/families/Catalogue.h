#pragma once

#include "queen/families/Family.h"

namespace wythoff {

/// Every family, in the order of the rule picker, with its texts in the current language.
std::vector<Family> catalogue();

/// Ignores letter case.
std::optional<Family> findFamily(const QString& name);

} // namespace wythoff
