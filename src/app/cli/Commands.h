#pragma once

#include "common/console/CommandLine.h"
#include "common/console/Console.h"

namespace wythoff {

enum ExitStatus { Answered = 0, Failed = 1, Refused = 2 };

struct Command {
    const char* name;
    /// As for CommandLine.
    QStringList options;
    /// Draws, and so needs a QApplication, though no display.
    bool draws;
    ExitStatus (*run)(const CommandLine&, Console&);
};

/// Null if the word names no subcommand.
const Command* findCommand(const QString& word);
QStringList commandNames();
QString helpText();

/// Runs the action, and turns whatever it throws into a line on standard error and a status.
int reportingErrors(Console& console, const std::function<int()>& action);

ExitStatus runMove(const CommandLine& line, Console& console);
ExitStatus runCold(const CommandLine& line, Console& console);
ExitStatus runGrundy(const CommandLine& line, Console& console);
ExitStatus runBeams(const CommandLine& line, Console& console);
ExitStatus runCheck(const CommandLine& line, Console& console);
ExitStatus runGraph(const CommandLine& line, Console& console);
ExitStatus runRender(const CommandLine& line, Console& console);
ExitStatus runRules(const CommandLine& line, Console& console);

} // namespace wythoff
