#include "queen/render/Figures.h"

#include "queen/render/board/BoardPainter.h"
#include "queen/render/chart/ColdPlots.h"

#include <cmath>

namespace wythoff {

Figure boardFigure(const Snapshot& snapshot, const Viewport& viewport, const QSizeF& size, const Look& look,
                   bool labelsBeams)
{
    const QRectF key = grundyKeyRect({snapshot, viewport, look, QRectF({}, size), {}, labelsBeams, true});
    const QSizeF whole = size + QSizeF(0, std::ceil(key.height() * 1.1));
    Figure board{snapshot.variant.title(), whole, [=](QPainter& painter, int) {
                     painter.setClipRect(QRectF({}, whole));
                     if (whole != size)
                         painter.fillRect(QRectF({}, whole), look.theme.window);
                     paintBoard(painter, {snapshot, viewport, look, QRectF({}, size), {}, labelsBeams, true});
                     painter.setClipping(false);
                 }};
    const auto isThinned = [&](const SolutionPtr& solution) {
        return solution && solution->sight(viewport.visible()).isThinned;
    };
    if (!snapshot.draws(Layer::ColdSquares) ||
        !(isThinned(snapshot.solution) || isThinned(snapshot.compared)))
        return board;
    return captioned(
        board, QCoreApplication::translate("Board", "Only a sample of the cold squares is drawn."), look);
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
