#pragma once

#include "common/paint/Ruler.h"
#include "queen/solver/Solution.h"

#include <QLineF>
#include <QRectF>

#include <optional>

namespace wythoff {

/// Which part of the endless board a pane shows. Both axes have one scale unless it is stretched, and y runs
/// up.
class Viewport {
public:
    /// A board shows square 0 whole; a chart puts 0 on its axes.
    enum class Edge { Squares, Points };

    explicit Viewport(Edge edge = Edge::Squares) : m_margin(edge == Edge::Squares ? 0.5 : 0) {}

    const QRectF& pane() const { return m_pane; }
    /// Keeps the lower left corner, and what the pane's shorter side spans.
    void setPane(const QRectF& pane);
    const Ruler& columns() const { return m_columns; }
    const Ruler& rows() const { return m_rows; }
    /// Pixels per square.
    double unit() const { return m_columns.unit(); }

    QPointF centreOf(const Square& square) const;
    QRectF rectOf(const Square& square) const;
    QRectF rectOf(const Region& region) const;
    Square squareAt(const QPointF& point) const;
    /// Every square that shows, even in part.
    Region visible() const;
    /// The squares whose centres show.
    Region framed() const;
    /// Whether the square lies wholly in the pane.
    bool shows(const Square& square) const;
    /// The parts of the pane that the reach does not cover.
    QList<QRectF> beyond(const Reach& reach) const;
    /// The part in the pane of the line y = slope · x through the centre of the corner.
    std::optional<QLineF> lineOf(const Slope& slope) const { return lineOf(slope, 0.0); }
    /// The same, that many squares higher.
    std::optional<QLineF> lineOf(const Slope& slope, double intercept) const;
    /// From one square's centre to another's. An end that is far off is drawn in along the true direction.
    std::optional<QLineF> lineOf(const Square& from, const Square& to) const;

    void show(const Region& region);
    /// Exactly the region, with a scale for each axis. For a figure: zooming undoes it.
    void stretchTo(const Region& region);
    void centreOn(const Square& square, double unit);
    /// Moves as little as it can for a near square, and centres on a far one.
    void reveal(const Square& square);
    void zoomAbout(const QPointF& point, double factor);
    void pan(const QPointF& pixels);

private:
    /// Of one square, in pixels.
    QPointF diagonal() const { return {m_columns.unit(), -m_rows.unit()}; }
    double limitedZoom(double zoom) const;
    void place(const Square& square, const QPointF& point, double zoom);
    void clamp();

    double m_margin;
    QRectF m_pane{0, 0, 512, 512};
    Ruler m_columns;
    Ruler m_rows;
};

} // namespace wythoff
