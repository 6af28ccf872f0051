#pragma once

#include "common/paint/Look.h"

#include <QPainter>
#include <vector>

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

/// Puts each label beside its line, toward the far end, where it covers the least.
void drawLineLabels(QPainter& painter, const std::vector<LabelledLine>& lines, const QRectF& pane,
                    QList<QRectF> obstacles, const Look& look);

} // namespace wythoff
