#pragma once

#include "common/paint/Look.h"
#include "common/paint/Ruler.h"

#include <QPainter>

namespace wythoff {

/// The ticks whose labels fit side by side. Along a vertical axis, labels wider than `gutter` are turned.
std::vector<Ruler::Tick> fittingTicks(const Ruler& ruler, double length, Qt::Orientation orientation,
                                      double gutter, double leastSpacing, const Look& look);

/// Below the pane, or to its left. The labels of the `stressed` values are bold.
void drawAxisLabels(QPainter& painter, const std::vector<Ruler::Tick>& ticks, Qt::Orientation orientation,
                    const QRectF& pane, double gutter, const Look& look,
                    const std::vector<BigInt>& stressed = {});

} // namespace wythoff
