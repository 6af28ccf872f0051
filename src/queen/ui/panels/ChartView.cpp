#include "queen/ui/panels/ChartView.h"

#include "common/widgets/input/KeyClaims.h"
#include "common/widgets/input/TouchInput.h"
#include "queen/render/chart/ColdPlots.h"
#include "queen/text/SquareText.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace wythoff {

ChartView::ChartView(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                     const Preferences& preferences)
    : PlotView(preferences, [this](const QRectF& area, const Look& look) { return makePlot(area, look); }),
      m_display(display), m_snapshots(snapshots), m_kind(display.state().chart)
{
    setAccessibleName(tr("Chart"));
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    new TouchInput(*viewport(), [this](const ZoomRequest& request) { zoom(request); });
    claimKeys(this, {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus, Qt::Key_Home});
    connect(&snapshots, &SnapshotModel::changed, this, &ChartView::refresh);
    display.onChange(DisplayModel::ViewChanged, this, &ChartView::replot);
    display.onChange(DisplayModel::SelectionChanged, this, &ChartView::showSelection);
    connect(&display, &DisplayModel::fitted, this, &ChartView::resetZoom);
    display.onChange(DisplayModel::ChartChanged, this, [this] {
        if (std::exchange(m_kind, m_display.state().chart) != m_display.state().chart)
            resetZoom();
    });
    connect(&display, &DisplayModel::framed, this, [this] {
        m_framesItself = true;
        m_edge.reset();
        replot();
    });
    // Queued, because the chart finds its edge while it is being painted.
    connect(this, &ChartView::edgeChanged, &scheduler, &SolveScheduler::setChartEdge, Qt::QueuedConnection);
    refresh();
}

Plot ChartView::makePlot(const QRectF& area, const Look& look)
{
    const Snapshot& snapshot = m_snapshots.current();
    m_viewport.setPane(area);
    if (m_framesItself) {
        BigInt side = usualChartSide(snapshot);
        if (m_kind == ChartKind::Positions) // The scale should hold still while a game is played.
            side = std::max<BigInt>(side, regionOfGame(m_snapshots.start()).width() * 9 / 8);
        frameChart(m_viewport, m_kind, m_display.chartSide().value_or(side));
    }
    noteEdge();
    return plotCold(snapshot, m_viewport, m_display.view(), look);
}

const Viewport& ChartView::shown()
{
    plot();
    return m_viewport;
}

Figure ChartView::figure(const Theme& theme)
{
    const QSizeF size = isVisible() ? QSizeF(viewport()->size()) : QSizeF(640, 480);
    makePlot(Plot::areaIn(size, look()), look());
    replot();
    return chartFigure(m_snapshots.current(), m_viewport, m_display.view(), size, {theme, look().textSize});
}

void ChartView::noteEdge()
{
    const Square edge = m_viewport.framed().high;
    if (std::exchange(m_edge, edge) != edge)
        emit edgeChanged(m_kind, edge);
}

void ChartView::refresh()
{
    const DisplayState& state = m_display.state();

    const Snapshot& snapshot = m_snapshots.current();
    QStringList parts{plotsAllSquares(snapshot) ? tr("The cold squares of %1.").arg(snapshot.variant.title())
                                                : tr("The squares that you have marked or sieved.")};
    for (const Beam& beam : snapshot.solution->beams())
        parts << tr("A beam: %1.").arg(beamLabel(beam, false));
    if (state.guessedSlope)
        parts << tr("Your guess: slope %1.").arg(*state.guessedSlope, 0, 'f', 3);
    parts << tr("Queen on %1.").arg(shortText(snapshot.position.queen()));
    if (state.selection)
        parts << m_snapshots.narration().describe(*state.selection);
    if (const QString description = parts.join(u' '); description != accessibleDescription())
        setAccessibleDescription(description);
    replot();
}

void ChartView::navigate(const std::function<void(Viewport&)>& change)
{
    if (m_kind == ChartKind::Histogram)
        return;
    if (m_framesItself)
        plot();
    m_framesItself = false;
    change(m_viewport);
    const Region region = m_viewport.framed();
    m_display.setChartSide(m_kind == ChartKind::Positions ? std::min(region.high.x, region.high.y)
                                                          : region.high.x);
    noteEdge();
    replot();
}

void ChartView::resetZoom()
{
    m_framesItself = true;
    m_edge.reset();
    m_display.setChartSide({});
    replot();
}

void ChartView::zoomBy(double factor)
{
    navigate([&](Viewport& viewport) {
        const bool atOrigin = viewport.framed().low.x == 0;
        viewport.zoomAbout(atOrigin ? viewport.pane().bottomLeft() : viewport.pane().center(), factor);
    });
}

void ChartView::showSelection()
{
    const std::optional<Square>& selection = m_display.state().selection;
    if (!selection || m_kind == ChartKind::Histogram || m_kind == ChartKind::Density)
        return;
    if (m_kind == ChartKind::Positions) {
        if (!shown().shows(*selection))
            navigate([&](Viewport& viewport) { viewport.reveal(*selection); });
        return;
    }
    const std::optional<BigInt> number = m_snapshots.current().pairNumber(*selection);
    const Region region = shown().framed();
    if (number && plotsAllSquares(m_snapshots.current()) &&
        (*number < region.low.x || *number > region.high.x))
        navigate([&](Viewport& viewport) {
            viewport.centreOn({*number, 0}, std::max(viewport.unit(), 1.0));
        });
}

std::optional<Square> ChartView::squareAt(const QPointF& point)
{
    return plottedSquareAt(plot(), m_snapshots.current(), m_viewport, point);
}

bool ChartView::viewportEvent(QEvent* event)
{
    if (const std::optional<ZoomRequest> request = zoomRequestOf(*event)) {
        m_gesture = m_gesture == Gesture::Click ? Gesture::None : m_gesture;
        zoom(*request);
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return PlotView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Square> square = squareAt(help->pos());
    QString text = square ? m_snapshots.narration().describe(*square) : QString();
    if (square && square->x > 0)
        text += u'\n' + leftToRight("y/x = " + ratioText(square->y, square->x, 6));
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

bool ChartView::isOnGuessLine(const QPointF& point)
{
    const std::optional<double>& guess = m_display.state().guessedSlope;
    const std::optional<QLineF> line =
        guess && m_kind == ChartKind::Positions ? shown().lineOf(Slope::fromDouble(*guess)) : std::nullopt;
    if (!line)
        return false;
    const QPointF offset = point - line->p1();
    return std::abs(offset.x() * line->dy() - offset.y() * line->dx()) / line->length() < 14 * look().scale();
}

void ChartView::guessThrough(const QPointF& point)
{
    const QPointF offset = point - m_viewport.centreOf({0, 0});
    const double slope = std::clamp(std::max(-offset.y(), 0.01) / std::max(offset.x(), 0.01), 0.01, 100.0);
    m_display.setGuessedSlope(std::round(slope * 1000) / 1000);
}

void ChartView::zoom(const ZoomRequest& request)
{
    navigate([&](Viewport& viewport) {
        viewport.pan(request.pan);
        viewport.zoomAbout(mapFromGlobal(request.about), request.factor);
    });
}

void ChartView::cancelGesture()
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Guess)
        m_display.setGuessedSlope(m_guessBefore);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (event->buttons() != event->button()) { // A second button calls the first one off.
        cancelGesture();
        return;
    }
    m_guessBefore = m_display.state().guessedSlope;
    m_lastAt = event->position();
    m_gesture = isOnGuessLine(m_lastAt) ? Gesture::Guess : Gesture::Click;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_gesture == Gesture::Click &&
        (point - m_lastAt).manhattanLength() >= QApplication::startDragDistance())
        m_gesture = Gesture::Pan;
    if (m_gesture == Gesture::Pan)
        navigate([&](Viewport& viewport) { viewport.pan(point - std::exchange(m_lastAt, point)); });
    else if (m_gesture == Gesture::Guess)
        guessThrough(point);
    else
        viewport()->setCursor(isOnGuessLine(point) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Click)
        m_display.select(squareAt(event->position()));
}

void ChartView::stepSelection(int offset)
{
    const Snapshot& snapshot = m_snapshots.current();
    const std::optional<Square>& selection = snapshot.display.selection;
    const std::optional<BigInt> current = selection ? snapshot.pairNumber(*selection) : std::nullopt;
    const BigInt number = current ? BigInt(*current + offset) : BigInt(0);
    const std::optional<BigInt> end =
        plotsAllSquares(snapshot) ? snapshot.solution->pairCount() : big(std::ssize(snapshot.sieved) / 2);
    if (number >= 0 && (!end || number < *end))
        m_display.select(plotsAllSquares(snapshot) ? snapshot.solution->pair(number)
                                                   : snapshot.sieved.at(2 * toMachine(number)));
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_Home) {
        resetZoom();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSelection(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_display.state().guessedSlope) {
        m_display.setGuessedSlope(
            std::clamp(*m_display.state().guessedSlope + (key == Qt::Key_Up ? 0.01 : -0.01), 0.01, 100.0));
    } else {
        event->ignore();
    }
}

} // namespace wythoff
