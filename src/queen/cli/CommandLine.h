#pragma once

#include "common/console/CommandOptions.h"
#include "queen/families/Variant.h"

namespace wythoff {

/// CommandOptions that also name a rule and squares.
class CommandLine : public CommandOptions {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    using CommandOptions::CommandOptions;
    /// Implicit, so that the queen's commands fit the table of all commands.
    CommandLine(const CommandOptions& options) : CommandOptions(options) {}

    Variant variant() const;
    /// From --with and --with-misere.
    std::optional<Variant> comparedVariant() const;
    /// The operands as positions: each two numbers, or one word such as 3,5.
    std::vector<Square> positions(int mostDigits) const;
    Square position(int mostDigits) const;
};

} // namespace wythoff
