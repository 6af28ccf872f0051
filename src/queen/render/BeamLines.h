#pragma once

#include "common/paint/Look.h"
#include "queen/render/Viewport.h"
#include "queen/scene/Snapshot.h"

#include <QPainter>

namespace wythoff {

/// A straight line in pixels, with its name.
struct LabelledLine {
    QLineF line;
    QColor colour;
    Qt::PenStyle style;
    QString label;
    /// Relative to a beam.
    double weight = 1;

    QPen pen(const Look& look) const { return {colour, 2.2 * weight * look.scale(), style, Qt::FlatCap}; }
};

/// "slope φ", "slope 2.4142, proved" or "slope ≈ 1.4778, estimated"; of the mirror image if `lower`.
QString beamLabel(const Beam& beam, bool lower);

/// The rule's own beams, upper ones solid and lower ones dashed, and the golden lines if their layer is on.
std::vector<LabelledLine> beamLines(const Snapshot& snapshot, bool withBeams, const Viewport& viewport,
                                    const Theme& theme);

/// Puts each label beside its line, toward the far end, where it covers the least.
void drawLineLabels(QPainter& painter, const std::vector<LabelledLine>& lines, const QRectF& pane,
                    QList<QRectF> obstacles, const Look& look);

} // namespace wythoff
