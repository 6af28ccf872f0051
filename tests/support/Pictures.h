#pragma once

#include "queen/render/Figures.h"
#include "queen/render/board/BoardPainter.h"
#include "queen/render/chart/ColdPlots.h"
#include "support/Checks.h"

namespace wythoff {

constexpr QRectF pictureBounds{0, 0, 640, 480};

inline Snapshot snapshotOf(const QString& rule, const DisplayState& state = {})
{
    const Variant variant = Variant::parse(rule);
    return Snapshot::of(variant, solved(rule, 127), variant.rules().start({{13, 9}}), state);
}

inline Viewport boardShowing(const Region& region)
{
    Viewport viewport;
    viewport.setPane(boardPane(pictureBounds, {}));
    viewport.show(region);
    return viewport;
}

} // namespace wythoff
