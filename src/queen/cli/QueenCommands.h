#pragma once

#include "common/console/Command.h"
#include "queen/cli/RuleArguments.h"

namespace wythoff {

Command moveCommand();
Command coldCommand();
Command grundyCommand();
Command beamsCommand();
Command surveyCommand();
Command compareCommand();
Command proveCommand();
Command checkCommand();
Command graphCommand();
Command renderCommand();
Command rulesCommand();

/// In the current language.
inline QList<Command> queenCommands()
{
    return {moveCommand(),   coldCommand(),    grundyCommand(), beamsCommand(),
            surveyCommand(), compareCommand(), proveCommand(),  checkCommand(),
            graphCommand(),  renderCommand(),  rulesCommand()};
}

} // namespace wythoff
