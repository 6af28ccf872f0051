#pragma once

#include "common/paint/Figure.h"
#include "common/paint/Plot.h"
#include "gallery/values/Thermograph.h"

namespace wythoff::gallery {

/// As in the literature: the tax goes up, and larger values lie to the left.
Plot plotThermograph(const Thermograph& graph, const QRectF& area, const Look& look);

/// Needs a QApplication.
Figure thermographFigure(const Thermograph& graph, const QSizeF& size, const Look& look);

} // namespace wythoff::gallery
