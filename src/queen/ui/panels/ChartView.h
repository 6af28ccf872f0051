#pragma once

#include "common/widgets/PlotView.h"
#include "common/widgets/input/ZoomGestures.h"
#include "queen/model/solving/SolveScheduler.h"
#include "queen/render/Figures.h"

namespace wythoff {

/// The chart of the cold positions: zoom, pan, tooltips, selection, and the line that guesses the slope.
class ChartView : public PlotView {
    Q_OBJECT

public:
    ChartView(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
              const Preferences& preferences);

    const Viewport& shown();
    void resetZoom();
    /// About the origin while that shows, else about the middle.
    void zoomBy(double factor);
    Figure figure() { return figure(look().theme); }
    Figure figure(const Theme& theme);

signals:
    /// The top right corner of what the chart shows is now there.
    void edgeChanged(wythoff::ChartKind kind, const wythoff::Square& edge);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Guess };

    Plot makePlot(const QRectF& area, const Look& look);
    void navigate(const std::function<void(Viewport&)>& change);
    void refresh();
    void noteEdge();
    void zoom(const ZoomRequest& request);
    void cancelGesture();
    void showSelection();
    void stepSelection(int offset);
    bool isOnGuessLine(const QPointF& point);
    void guessThrough(const QPointF& point);
    std::optional<Square> squareAt(const QPointF& point);

    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    Viewport m_viewport{Viewport::Edge::Points};
    /// Until the user zooms or pans, the chart frames itself.
    bool m_framesItself = true;
    ChartKind m_kind;
    std::optional<Square> m_edge;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastAt;
    std::optional<double> m_guessBefore;
};

} // namespace wythoff
