#pragma once

#include "common/paint/Plot.h"
#include "gallery/boards/Overlay.h"

namespace wythoff::gallery {

/// The squares around the queen, on a chessboard.
void paintSlice(QPainter& painter, const Slice& slice, const QRectF& bounds, const Look& look);
/// All of it, as a chart.
Plot plotSlice(const Slice& slice, const QRectF& area, const Look& look);

} // namespace wythoff::gallery
