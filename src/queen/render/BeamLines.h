#pragma once

#include "common/paint/LabelledLine.h"
#include "queen/render/Viewport.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// "slope φ", "2.4142 proved", "1.4778 estimated" or a range; of the mirror image if `lower`.
QString beamLabel(const Beam& beam, bool lower);

/// The rule's own beams, upper ones solid and lower ones dashed, and the golden lines if their layer is on.
std::vector<LabelledLine> beamLines(const Snapshot& snapshot, bool withBeams, const Viewport& viewport,
                                    const Theme& theme);

} // namespace wythoff
