#pragma once

#include "common/console/CommandOptions.h"
#include "common/console/Console.h"

namespace wythoff {

enum ExitStatus { Answered = 0, Failed = 1, Refused = 2 };

struct Command {
    struct Usage {
        const char* form;
        QString meaning;
    };

    /// One word, or two where the first operand picks this command from among others of that name.
    QString name;
    /// As for CommandOptions.
    QStringList options;
    QList<Usage> usages;
    ExitStatus (*run)(const CommandOptions&, Console&);
    /// Draws, and so needs a QApplication, though no display.
    bool draws = false;
};

} // namespace wythoff
