#pragma once

#include "common/paint/Plot.h"
#include "common/widgets/Preferences.h"

#include <QGraphicsView>

namespace wythoff {

class PlotChart;

/// Shows a chart that fills the widget, and plots it anew just before it is painted.
class PlotView : public QGraphicsView {
public:
    using Plotter = std::function<Plot(const QRectF& area, const Look& look)>;

    PlotView(const Preferences& preferences, Plotter plotter);

    void replot();
    const Plot& plot();

    QSize sizeHint() const override { return {320, 200}; }
    QSize minimumSizeHint() const override { return {200, 150}; }

protected:
    /// In a low view the type shrinks, or the axes would leave no room for the plot.
    Look look() const;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

    void focusOutEvent(QFocusEvent* event) override;

private:
    const Preferences& m_preferences;
    Plotter m_plotter;
    PlotChart* m_chart;
    int m_notesHeight = 0;
    bool m_stale = true;
    bool m_showsFocus = false;
};

} // namespace wythoff
