#pragma once

#include "common/console/Command.h"

namespace wythoff {

/// No value if the word names no command.
std::optional<Command> findCommand(const QString& word, const QStringList& otherWords);
QStringList commandNames();
QString helpText();

/// Runs the action, and turns whatever it throws into a line on standard error and a status.
int reportingErrors(Console& console, const std::function<int()>& action);

/// Where no caller can catch the failure: in GMP, and in destructors of Qt such as QPainter's.
void refuseWhenMemoryRunsOut();

} // namespace wythoff
