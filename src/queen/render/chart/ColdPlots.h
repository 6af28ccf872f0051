#pragma once

#include "common/paint/Plot.h"
#include "queen/render/BeamLines.h"
#include "queen/render/Clouds.h"
#include "queen/render/chart/ChartAxes.h"

#include <QCoreApplication>

namespace wythoff {

/// What a chart shows when nobody has zoomed it: the side of a box, or how far its n or x axis runs.
BigInt usualChartSide(const Snapshot& snapshot);

void frameChart(Viewport& viewport, ChartKind kind, const BigInt& side);

/// The snapshot's kind of chart. Positions use both axes of the viewport; the others its columns alone.
Plot plotCold(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
              const Look& look, const ChartAxes& axes = {});

/// The plotted square nearest to the pixel, if one is near.
std::optional<Square> plottedSquareAt(const Plot& plot, const Snapshot& snapshot, const Viewport& viewport,
                                      const QPointF& pixel);

/// G(x, row) against x, or G(x, row) − x.
Plot plotGrundyRow(const GrundyTable& table, int row, int columns, bool subtractsX, const QRectF& area,
                   const Look& look);

// Shared by the files that make the plots.

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(PlotWords)
};

Plot plotPositions(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const Look& look);
/// y/x, or the distance from the beam, against n.
Plot plotByNumber(const Snapshot& snapshot, const Viewport& viewport, const Look& look,
                  const ChartAxes& axes);
Plot plotHistogram(const Snapshot& snapshot, const QRectF& area, const Look& look, const ChartAxes& axes);
Plot plotDensity(const Snapshot& snapshot, const Viewport& viewport, const Look& look, const ChartAxes& axes);
/// Hatches the rectangles that are not empty, and adds the note if there are any.
void markPartlyUnknown(Plot& plot, QList<QRectF> rects, const QString& note);
QString comparedUnknownText();
std::vector<Ruler::Tick> columnTicks(const Viewport& viewport, const Look& look);
/// Whether all the cold squares may be plotted, and not just those that the class has found.
bool plotsAllSquares(const Snapshot& snapshot);
/// By the sieve, and by marking.
std::vector<Square> squaresFoundByClass(const Snapshot& snapshot);

} // namespace wythoff
