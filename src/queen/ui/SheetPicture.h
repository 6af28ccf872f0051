#pragma once

#include "common/paint/Figure.h"
#include "queen/scene/Scene.h"

namespace wythoff {

/// What a lesson's step shows, for paper: its board or chart in that size, and below it any table.
/// Any thread may call it.
Figure sheetPicture(Scene scene, const QSizeF& size, const Look& look, Progress& progress);

} // namespace wythoff
