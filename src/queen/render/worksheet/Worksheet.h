#pragma once

#include "queen/render/Figures.h"
#include "queen/render/worksheet/Exercises.h"

namespace wythoff {

/// In black and white. A level's exercises take two pages, and so does its key.
Figure worksheetFigure(const Variant& variant, const WorksheetOptions& options, Progress& progress);

} // namespace wythoff
