#pragma once

#include "common/console/Command.h"

namespace wythoff::gallery {

Command gamesCommand();
Command solveCommand();
Command censusCommand();
Command renderPositionCommand();

/// In the current language.
inline QList<Command> galleryCommands()
{
    return {gamesCommand(), solveCommand(), censusCommand(), renderPositionCommand()};
}

} // namespace wythoff::gallery
