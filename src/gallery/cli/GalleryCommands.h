#pragma once

#include "common/console/Command.h"

namespace wythoff::gallery {

Command gamesCommand();
Command solveCommand();
Command censusCommand();
Command renderCommand();

/// In the current language.
inline QList<Command> galleryCommands()
{
    return {gamesCommand(), solveCommand(), censusCommand(), renderCommand()};
}

} // namespace wythoff::gallery
