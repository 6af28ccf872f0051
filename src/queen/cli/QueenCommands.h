#pragma once

#include "common/console/Command.h"
#include "queen/cli/CommandLine.h"

namespace wythoff {

ExitStatus runMove(const CommandLine& line, Console& console);
ExitStatus runCold(const CommandLine& line, Console& console);
ExitStatus runGrundy(const CommandLine& line, Console& console);
ExitStatus runBeams(const CommandLine& line, Console& console);
ExitStatus runSurvey(const CommandLine& line, Console& console);
ExitStatus runCompare(const CommandLine& line, Console& console);
ExitStatus runCheck(const CommandLine& line, Console& console);
ExitStatus runGraph(const CommandLine& line, Console& console);
ExitStatus runRender(const CommandLine& line, Console& console);
ExitStatus runRules(const CommandLine& line, Console& console);

} // namespace wythoff
