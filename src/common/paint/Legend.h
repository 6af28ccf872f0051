#pragma once

#include "common/paint/Figure.h"

#include <variant>

namespace wythoff {

struct LegendEntry {
    /// Only its shape and colour are used.
    std::variant<Cloud, LabelledLine> sample;
    QString text;
};

/// Adds the entries below the figure, in as few rows as fit.
Figure withLegend(const Figure& figure, const std::vector<LegendEntry>& entries, const Look& look);

} // namespace wythoff
