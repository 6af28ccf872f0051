#pragma once

#include "common/widgets/PlotView.h"
#include "queen/model/Workspace.h"
#include "queen/render/Figures.h"

namespace wythoff {

/// The chart of the cold positions: zoom, pan, tooltips, selection, and the line that guesses the slope.
class ChartView : public PlotView {
    Q_OBJECT

public:
    ChartView(Workspace& workspace, const Preferences& preferences);

    const Viewport& shown();
    void resetZoom();
    /// About the origin while that shows, else about the middle.
    void zoomBy(double factor);
    Figure figure();

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Guess };

    Plot makePlot(const QRectF& area, const Look& look);
    void navigate(const std::function<void(Viewport&)>& change);
    void follow();
    void solveWhatShows();
    void showSelection();
    void stepSelection(int offset);
    bool isOnGuessLine(const QPointF& point);
    void guessThrough(const QPointF& point);
    std::optional<Square> squareAt(const QPointF& point);

    Workspace& m_workspace;
    Viewport m_viewport{Viewport::Edge::Points};
    /// Until the user zooms or pans, the chart frames itself.
    bool m_framesItself = true;
    ChartKind m_kind;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastAt;
};

} // namespace wythoff
