#pragma once

#include "queen/cli/RuleArguments.h"
#include "queen/render/PaperFigure.h"

namespace wythoff {

// The options of `render` that shape a figure. Refusals are InputErrors.

void applyFigureOptions(const CommandOptions& line, FigureOptions& options);
/// For a picture that is neither a board nor a chart.
void refuseFigureOptions(const CommandOptions& line);

} // namespace wythoff
