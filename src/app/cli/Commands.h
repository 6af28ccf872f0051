#pragma once

#include "common/console/Command.h"

namespace wythoff {

/// Null if the word names no subcommand.
const Command* findCommand(const QString& word);
/// `render position` is the gallery's, and has options of its own. Any other command is returned as it is.
const Command* variantOf(const Command& command, const QStringList& words);
QStringList commandNames();
QString helpText();

/// Runs the action, and turns whatever it throws into a line on standard error and a status.
int reportingErrors(Console& console, const std::function<int()>& action);

/// Where no caller can catch the failure: in GMP, and in destructors of Qt such as QPainter's.
void refuseWhenMemoryRunsOut();

} // namespace wythoff
