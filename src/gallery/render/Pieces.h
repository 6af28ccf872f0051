#pragma once

#include "common/paint/Theme.h"
#include "gallery/boards/Grid.h"

#include <QPainter>

namespace wythoff::gallery {

/// An amazon, a stone or an animal. Left's are solid, and Right's hollow.
void drawPiece(QPainter& painter, Grid::Pieces kind, Side side, const QRectF& square, const Theme& theme);

} // namespace wythoff::gallery
