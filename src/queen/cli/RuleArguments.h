#pragma once

#include "common/console/CommandOptions.h"
#include "queen/families/Variant.h"

namespace wythoff {

/// From --rule and --misere.
Variant ruleOf(const CommandOptions& line);
/// From --with and --with-misere.
std::optional<Variant> comparedRuleOf(const CommandOptions& line);
/// The operands as positions: each two numbers, or one word such as 3,5.
std::vector<Square> positionsOf(const CommandOptions& line, int mostDigits);
Square positionOf(const CommandOptions& line, int mostDigits);

} // namespace wythoff
