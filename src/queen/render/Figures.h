#pragma once

#include "common/paint/Figure.h"
#include "queen/render/Viewport.h"
#include "queen/render/graph/GraphPicture.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

Figure boardFigure(const Snapshot& snapshot, const Viewport& viewport, const QSizeF& size, const Look& look);
/// Needs a QApplication.
Figure chartFigure(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const QSizeF& size, const Look& look);
Figure graphFigure(const GraphOutline& outline, GraphPicture::Style style, const QSizeF& size,
                   const Look& look);

} // namespace wythoff
