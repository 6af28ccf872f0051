#include "common/paint/AxisLabels.h"

#include "common/paint/Shapes.h"

namespace wythoff {
namespace {

constexpr double labelSize = 0.92;

double widestLabel(const std::vector<Ruler::Tick>& ticks, const Look& look)
{
    const auto longest =
        std::max_element(ticks.begin(), ticks.end(), [](const Ruler::Tick& a, const Ruler::Tick& b) {
            return a.label.size() < b.label.size();
        });
    return longest == ticks.end() ? 0 : QFontMetricsF(look.font(labelSize)).horizontalAdvance(longest->label);
}

bool isTurned(double widest, double gutter, const Look& look)
{
    return widest > gutter - 7 * look.scale();
}

} // namespace

std::vector<Ruler::Tick> fittingTicks(const Ruler& ruler, double length, Qt::Orientation orientation,
                                      double gutter, double leastSpacing, const Look& look)
{
    for (double spacing = leastSpacing;;) {
        std::vector<Ruler::Tick> ticks = ruler.ticks(length, spacing);
        const double widest = widestLabel(ticks, look);
        const bool runsAlong = orientation == Qt::Horizontal || isTurned(widest, gutter, look);
        const double needed = runsAlong ? widest * 1.2 + 5 * look.scale() : 0;
        if (ticks.size() < 2 || ticks[1].pixel - ticks[0].pixel >= needed)
            return ticks;
        spacing = std::max(needed, spacing * 1.5);
    }
}

void drawAxisLabels(QPainter& painter, const std::vector<Ruler::Tick>& ticks, Qt::Orientation orientation,
                    const QRectF& pane, double gutter, const Look& look, const std::vector<BigInt>& stressed)
{
    const bool turned = isTurned(widestLabel(ticks, look), gutter, look);
    const double slack = 8 * look.scale();
    painter.save();
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const Ruler::Tick& tick : ticks) {
        const bool bold = std::find(stressed.begin(), stressed.end(), tick.value) != stressed.end();
        painter.setFont(look.font(labelSize, bold));
        painter.setPen(bold ? look.theme.text : look.theme.mutedText);
        const double half = QFontMetricsF(painter.font()).horizontalAdvance(tick.label) / 2;
        const double y = pane.bottom() - tick.pixel;
        if (orientation == Qt::Horizontal) {
            if (tick.pixel + half <= pane.width() + slack && tick.pixel - half >= -gutter)
                drawCentredText(painter, {pane.left() + tick.pixel, pane.bottom() + look.textSize},
                                tick.label);
        } else if (!turned) {
            drawCentredText(painter, {pane.left() - 6 * look.scale() - half, y}, tick.label);
        } else if (tick.pixel + half <= pane.height() + slack && tick.pixel - half >= -slack) {
            painter.save();
            painter.translate(pane.left() - look.textSize, y);
            painter.rotate(-90);
            drawCentredText(painter, {}, tick.label);
            painter.restore();
        }
    }
    painter.restore();
}

} // namespace wythoff
