#pragma once

#include "common/console/Command.h"

namespace wythoff {

/// For lessons, whose steps may be of either wing.
QList<Command> classCommands();

} // namespace wythoff
