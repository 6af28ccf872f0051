#pragma once

#include "common/paint/Figure.h"
#include "queen/render/chart/ChartAxes.h"
#include "queen/scene/Snapshot.h"

namespace wythoff {

/// A board or a chart that stands by itself, as in a paper.
struct FigureOptions {
    Q_DECLARE_TR_FUNCTIONS(FigureOptions)

public:
    /// Whether the chart has a place for it. A board has no ChartKind.
    static bool allowsLogarithm(const std::optional<ChartKind>& chart);
    /// Whether that axis counts piles or pairs.
    bool isWhole(Qt::Orientation axis) const;
    /// From the two ends as they were typed. Throws InputError.
    void setRange(Qt::Orientation axis, const QString& from, const QString& to);

    std::optional<ChartKind> chart = {};
    /// Without legend and caption. A board keeps its squares square, so it may take less.
    QSize size{Figure::usualSide, Figure::usualSide};
    /// Of piles or of pair numbers.
    Region region = {};
    ChartAxes axes{.mostPoints = 4096};
    bool hasBeams = true;
    bool hasLabels = true;
    bool hasQueen = true;
    bool hasLegend = false;
    QString caption = {};
};

/// The `known` results, solved further where the figure needs more, as far as the window's limits allow.
SolverResults solverResultsFor(const Variant& variant, const DisplayState& display, const Position& position,
                               const FigureOptions& options, SolverResults known, Progress& progress);

/// How far the scene's chart runs by itself. That depends on its beams, so it adds to the `known` results.
Region usualChartRegion(const Scene& scene, const Position& position, FigureOptions options,
                        SolverResults& known, Progress& progress);

/// Needs a QApplication. Throws InputError for a caption that is too long, or a chart that the rule does not
/// have.
Figure paperFigure(Snapshot snapshot, const FigureOptions& options, Look look);

/// Names the two rules below the figure, if the snapshot compares them.
Figure withComparedRules(const Figure& figure, const Snapshot& snapshot, const Look& look);

} // namespace wythoff
