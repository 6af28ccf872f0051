#pragma once

#include "common/paint/Cloud.h"
#include "queen/render/Viewport.h"

namespace wythoff {

/// The solution's cold squares in the viewport.
Cloud cloudOf(const Solution& solution, const Viewport& viewport);
/// Of the visible region.
Cloud cloudOf(const Sighting& sighting, const Viewport& viewport);
Cloud cloudOf(const std::vector<Cell>& cells, const Viewport& viewport);
Cloud cloudOf(const std::vector<Square>& squares, const Viewport& viewport);

} // namespace wythoff
