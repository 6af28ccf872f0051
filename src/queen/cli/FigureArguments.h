#pragma once

#include "queen/cli/CommandLine.h"
#include "queen/render/PaperFigure.h"

namespace wythoff {

// The options of `render` that shape a figure. Refusals are InputErrors.

/// From --size N, or --size WxH.
QSize figureSize(const CommandLine& line);
void applyFigureOptions(const CommandLine& line, FigureOptions& options);
/// For a picture that is neither a board nor a chart.
void refuseFigureOptions(const CommandLine& line);

} // namespace wythoff
