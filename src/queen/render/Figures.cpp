#include "queen/render/Figures.h"

#include "queen/render/board/BoardPainter.h"
#include "queen/render/chart/ColdPlots.h"

namespace wythoff {

Figure boardFigure(const Snapshot& snapshot, const Viewport& viewport, const QSizeF& size, const Look& look)
{
    return {snapshot.variant.title(), size, [=](QPainter& painter, int) {
                painter.setClipRect(QRectF({}, size));
                paintBoard(painter, {snapshot, viewport, look, QRectF({}, size)});
                painter.setClipping(false);
            }};
}

Figure chartFigure(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const QSizeF& size, const Look& look)
{
    return plotFigure(snapshot.variant.title(), plotCold(snapshot, viewport, boardView, look), size, look);
}

Figure graphFigure(const GraphOutline& outline, GraphPicture::Style style, const QSizeF& size,
                   const Look& look)
{
    const Figure picture{GraphPicture::tr("Move graph"), size, [=](QPainter& painter, int) {
                             painter.fillRect(QRectF({}, size), look.theme.surface);
                             GraphPicture(outline, style, QRectF({}, size), look).paint(painter, {});
                         }};
    return captioned(picture, GraphPicture::summary(outline), look);
}

} // namespace wythoff
