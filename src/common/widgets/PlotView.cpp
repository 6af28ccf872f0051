#include "common/widgets/PlotView.h"

#include "common/paint/PlotChart.h"
#include "common/widgets/Controls.h"
#include "common/widgets/input/TabFocus.h"

#include <QGraphicsLayout>

namespace wythoff {

PlotView::PlotView(const Preferences& preferences, Plotter plotter)
    : m_preferences(preferences), m_plotter(std::move(plotter)), m_chart(new PlotChart)
{
    setUpCanvas(this);
    scene()->addItem(m_chart);
    setInteractive(false);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(NoViewportUpdate); // Only replot() changes the scene.
    connect(&preferences, &Preferences::lookChanged, this, &PlotView::replot);
    onTabbedTo(this, [this] {
        m_showsFocus = true;
        viewport()->update();
    });
}

Look PlotView::look() const
{
    Look fitted = m_preferences.look();
    fitted.textSize = std::min(fitted.textSize, std::max(13.0, height() / 15.0));
    return fitted;
}

void PlotView::replot()
{
    m_stale = true;
    viewport()->update();
}

const Plot& PlotView::plot()
{
    if (std::exchange(m_stale, false)) {
        m_chart->setGeometry(viewport()->rect());
        const auto make = [this] {
            return m_plotter(Plot::areaIn(viewport()->size() - QSize(0, m_notesHeight), look()), look());
        };
        const Plot fresh = make();
        const int height = PlotChart::notesHeight(fresh, viewport()->width(), look());
        m_chart->setPlot(std::exchange(m_notesHeight, height) == height ? fresh : make(), look());
        m_chart->layout()->activate();
    }
    return m_chart->plot();
}

void PlotView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    replot();
}

void PlotView::paintEvent(QPaintEvent* event)
{
    plot();
    QGraphicsView::paintEvent(event);
}

void PlotView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_showsFocus = false;
    viewport()->update();
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (!m_showsFocus)
        return;
    painter->setPen(QPen(look().theme.accent, 1.5));
    painter->drawRect(m_chart->plot().area);
}

} // namespace wythoff
