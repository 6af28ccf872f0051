#include "common/paint/PlotChart.h"

#include "common/paint/AxisLabels.h"
#include "common/paint/Shapes.h"

#include <QCategoryAxis>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QScatterSeries>
#include <cmath>

namespace wythoff {
namespace {

/// Qt hides a point that lies on an axis, so the axes stand this many pixels outside.
constexpr double axisRoom = 1;

bool fitsScatterSeries(const Cloud& cloud)
{
    return cloud.points.size() <= 200 && cloud.trails.isEmpty() && cloud.denseSize == 0;
}

void setGrid(QCategoryAxis& axis, const std::vector<Ruler::Tick>& ticks, double length, const Theme& theme)
{
    for (const QString& label : axis.categoriesLabels())
        axis.remove(label);
    axis.setRange(-axisRoom, length);
    axis.setStartValue(-axisRoom);
    for (const Ruler::Tick& tick : ticks) {
        if (tick.pixel > 0.5)
            axis.append(QString::number(axis.count()), tick.pixel);
    }
    axis.setGridLinePen(QPen(blend(theme.surface, theme.border, 0.55), 1));
    axis.setLinePen(QPen(theme.border, 1));
}

} // namespace

/// A transparent sheet over the whole chart.
class PlotChart::Sheet : public QGraphicsItem {
public:
    using Paint = void (PlotChart::*)(QPainter&) const;

    Sheet(PlotChart* chart, Paint paint, double depth) : QGraphicsItem(chart), m_chart(chart), m_paint(paint)
    {
        setZValue(depth);
        setAcceptedMouseButtons({});
    }

    QRectF boundingRect() const override { return {0, 0, 16'384, 16'384}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        (m_chart->*m_paint)(*painter);
        painter->restore();
    }

private:
    const PlotChart* m_chart;
    Paint m_paint;
};

PlotChart::PlotChart()
    : m_xAxis(new QCategoryAxis(this)), m_yAxis(new QCategoryAxis(this)), m_points(new QScatterSeries(this)),
      m_under(new Sheet(this, &PlotChart::paintUnder, 0.5)),
      m_over(new Sheet(this, &PlotChart::paintOver, 100))
{
    legend()->hide();
    setBackgroundVisible(false);
    setMargins({});
    layout()->setContentsMargins(0, 0, 0, 0);
    addAxis(m_xAxis, Qt::AlignBottom);
    addAxis(m_yAxis, Qt::AlignLeft);
    m_xAxis->setLabelsVisible(false);
    m_yAxis->setLabelsVisible(false);
    attach(m_points);
}

void PlotChart::attach(QAbstractSeries* series)
{
    addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxis);
}

QPointF PlotChart::valueAt(const QPointF& pixel) const
{
    return {pixel.x() - m_plot.area.left(), m_plot.area.bottom() - pixel.y()};
}

void PlotChart::setPlot(Plot plot, const Look& look)
{
    m_plot = std::move(plot);
    m_look = look;
    if (m_lines.size() < std::ssize(m_plot.lines)) {
        // It goes back on top of the new lines. Its old item is deleted only later, and must show nothing.
        m_points->clear();
        removeSeries(m_points);
        while (m_lines.size() < std::ssize(m_plot.lines))
            attach(m_lines.emplace_back(new QLineSeries(this)));
        attach(m_points);
    }
    setPlotArea(m_plot.area.adjusted(-axisRoom, 0, 0, axisRoom));
    setGrid(*m_xAxis, m_plot.xTicks, m_plot.area.width(), look.theme);
    setGrid(*m_yAxis, m_plot.yTicks, m_plot.area.height(), look.theme);

    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const bool used = index < std::ssize(m_plot.lines);
        m_lines[index]->setVisible(used);
        if (used) {
            const LabelledLine& line = m_plot.lines[index];
            m_lines[index]->setPen(line.pen(look));
            m_lines[index]->replace({valueAt(line.line.p1()), valueAt(line.line.p2())});
        }
    }
    QList<QPointF> values;
    if (!m_plot.clouds.empty() && fitsScatterSeries(m_plot.clouds.front())) {
        const Cloud& cloud = m_plot.clouds.front();
        for (const QPointF& point : cloud.points)
            values << valueAt(point);
        m_points->setMarkerSize(std::round(cloud.size));
        m_points->setBrush(cloud.colour);
        m_points->setPen(QPen(cloud.colour, 0.5));
    }
    m_points->replace(values);
    m_under->update();
    m_over->update();
}

void PlotChart::paintUnder(QPainter& painter) const
{
    const Theme& theme = m_look.theme;
    if (!m_plot.shaded.isEmpty()) {
        painter.setPen(QPen(blend(theme.darkSquare, theme.text, 0.25), 1));
        painter.setBrush(withAlpha(theme.darkSquare, 0.4));
        painter.drawRect(m_plot.shaded);
    }
    for (const QRectF& rect : m_plot.unknown)
        drawHatching(painter, rect, m_look);
    for (const QRectF& rect : m_plot.partlyUnknown)
        drawSecondHatching(painter, rect, m_look);
    const double scale = m_look.scale();
    for (qsizetype index = 1; index < m_plot.path.size(); ++index) {
        if (const std::optional<QLineF> line =
                clipped({m_plot.path[index - 1], m_plot.path[index]}, m_plot.area);
            line && line->length() > 8 * scale)
            drawArrow(painter, *line, 2 * scale, theme.mutedText);
    }
    for (const QPointF& cross : m_plot.crosses)
        drawCross(painter, cross, 5 * scale, QPen(theme.upperBeam, 1.4 * scale));
}

void PlotChart::paintOver(QPainter& painter) const
{
    const Theme& theme = m_look.theme;
    const double scale = m_look.scale();
    QList<QRectF> obstacles;
    for (const QRectF& bar : m_plot.bars) {
        painter.fillRect(bar, theme.cold);
        obstacles << bar;
    }
    for (const Cloud& cloud : m_plot.clouds) {
        if (&cloud != m_plot.clouds.data() || !fitsScatterSeries(cloud))
            cloud.draw(painter, m_plot.area);
        for (qsizetype index = 0; index < cloud.points.size(); index += cloud.points.size() / 100 + 1)
            obstacles << QRectF(cloud.points[index] - QPointF(5, 5), QSizeF(10, 10));
    }
    if (m_plot.selection)
        drawRing(painter, *m_plot.selection, 16 * scale, QPen(theme.accent, 2.5 * scale));
    for (const QPointF& queen : m_plot.queens) {
        drawQueen(painter, queen, 19 * scale, theme.text, theme.surface);
        obstacles << QRectF(queen - QPointF(10, 10) * scale, QSizeF(20, 20) * scale);
    }
    paintNotes(painter);
    drawLineLabels(painter, m_plot.lines, m_plot.area, obstacles, m_look);
    paintTitles(painter);
}

int PlotChart::notesHeight(const Plot& plot, double width, const Look& look)
{
    const QString text = plot.allNotes();
    const QRectF room(0, 0, width - look.textSize, 0);
    return text.isEmpty()
               ? 0
               : qCeil(QFontMetricsF(look.font(0.88)).boundingRect(room, Qt::TextWordWrap, text).height()) +
                     4;
}

void PlotChart::paintNotes(QPainter& painter) const
{
    painter.setFont(m_look.font(0.88));
    painter.setPen(m_look.theme.text);
    if (const QString text = m_plot.allNotes(); !text.isEmpty())
        painter.drawText(rect().adjusted(m_look.textSize / 2, 0, -m_look.textSize / 2, -2),
                         Qt::TextWordWrap | Qt::AlignBottom | Qt::AlignHCenter, text);
}

void PlotChart::paintTitles(QPainter& painter) const
{
    const QRectF& area = m_plot.area;
    const double em = m_look.textSize;
    drawAxisLabels(painter, m_plot.xTicks, Qt::Horizontal, area, area.left(), m_look);
    drawAxisLabels(painter, m_plot.yTicks, Qt::Vertical, area, area.left() - 1.2 * em, m_look);
    painter.setPen(m_look.theme.mutedText);
    painter.setFont(m_look.font());
    if (!m_plot.notice.isEmpty()) {
        const QTextOption centred(Qt::AlignCenter);
        const QRectF room = area.adjusted(2 * em, 0, -2 * em, 0);
        painter.fillRect(painter.boundingRect(room, m_plot.notice, centred).adjusted(-8, -6, 8, 6),
                         m_look.theme.surface);
        painter.drawText(room, m_plot.notice, centred);
    }
    const bool isThinned = std::any_of(m_plot.clouds.begin(), m_plot.clouds.end(),
                                       [](const Cloud& cloud) { return cloud.isThinned; });
    //: After an axis's name, where a chart draws only a sample of its points.
    const QString thinnedTitle =
        QCoreApplication::translate("Chart", "%1 (a sample of the points)").arg(m_plot.xTitle);
    const auto drawTitle = [&](const QPointF& centre, const QString& title, double room) {
        const double width = QFontMetricsF(m_look.font(0.92)).horizontalAdvance(title);
        const int usualSize = m_look.font(0.92).pixelSize();
        painter.setFont(Look::fontOfSize(width > room ? std::floor(usualSize * room / width) : usualSize));
        drawCentredText(painter, centre, title);
    };
    drawTitle({area.center().x(), area.bottom() + 2.35 * em}, isThinned ? thinnedTitle : m_plot.xTitle,
              area.width() + em);
    painter.translate(0.55 * em, area.center().y());
    painter.rotate(-90);
    drawTitle({}, m_plot.yTitle, area.height() + 1.6 * em);
}

} // namespace wythoff
