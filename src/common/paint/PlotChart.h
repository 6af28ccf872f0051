#pragma once

#include "common/paint/Plot.h"

#include <QChart>

class QCategoryAxis;
class QLineSeries;
class QScatterSeries;

namespace wythoff {

/// The one class that uses Qt Charts. Its axes count pixels, because Qt's own fail on big numbers; and
/// its scatter series holds small clouds only, because a large one takes seconds.
class PlotChart : public QChart {
public:
    PlotChart();

    /// The room that its notes need below the chart.
    static int notesHeight(const Plot& plot, double width, const Look& look);
    void setPlot(Plot plot, const Look& look);
    const Plot& plot() const { return m_plot; }

private:
    class Sheet;

    QPointF valueAt(const QPointF& pixel) const;
    void attach(QAbstractSeries* series);
    void paintUnder(QPainter& painter) const;
    void paintOver(QPainter& painter) const;
    /// Returns the room that they take.
    void paintNotes(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;

    Plot m_plot;
    Look m_look;
    QCategoryAxis* m_xAxis;
    QCategoryAxis* m_yAxis;
    QScatterSeries* m_points;
    QList<QLineSeries*> m_lines;
    Sheet* m_under;
    Sheet* m_over;
};

} // namespace wythoff
