#pragma once

#include "common/console/CommandOptions.h"
#include "common/console/Console.h"

namespace wythoff {

enum ExitStatus { Answered = 0, Failed = 1, Refused = 2 };

struct Command {
    const char* name;
    /// As for CommandOptions.
    QStringList options;
    /// Draws, and so needs a QApplication, though no display.
    bool draws;
    std::function<ExitStatus(const CommandOptions&, Console&)> run;
};

} // namespace wythoff
