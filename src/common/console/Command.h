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

    QString name;
    /// As for CommandOptions.
    QStringList options;
    QList<Usage> usages;
    ExitStatus (*run)(const CommandOptions&, Console&);
    /// Draws, and so needs a QApplication, though no display.
    bool draws = false;
    /// For a command that shares its name with an earlier one: whether the line is meant for it.
    bool (*claims)(const CommandOptions&) = nullptr;
};

} // namespace wythoff
