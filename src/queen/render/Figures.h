#pragma once

#include "common/paint/Figure.h"
#include "queen/render/Viewport.h"
#include "queen/render/graph/GraphPicture.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// With a note below it if the cold squares are thinned.
Figure boardFigure(const Snapshot& snapshot, const Viewport& viewport, const QSizeF& size, const Look& look,
                   bool labelsBeams = true);
/// Needs a QApplication.
Figure chartFigure(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const QSizeF& size, const Look& look);
Figure graphFigure(const GraphOutline& outline, GraphPicture::Style style, const QSizeF& size,
                   const Look& look);

} // namespace wythoff
