#pragma once

#include "common/console/Command.h"

namespace wythoff::gallery {

ExitStatus runGames(const CommandOptions& line, Console& console);
ExitStatus runSolve(const CommandOptions& line, Console& console);
ExitStatus runCensus(const CommandOptions& line, Console& console);
/// The first operand is "position".
ExitStatus runRenderPosition(const CommandOptions& line, Console& console);

} // namespace wythoff::gallery
