#include "queen/render/Viewport.h"

#include "common/paint/Shapes.h"
#include "queen/solver/Method.h"

#include <algorithm>
#include <cmath>

namespace wythoff {
static_assert(windowLimits.formulaDigits == Ruler::mostDigits);

namespace {

double shorterSide(const QRectF& rect)
{
    return std::min(rect.width(), rect.height());
}

} // namespace

void Viewport::setPane(const QRectF& pane)
{
    if (pane.width() < 8 || pane.height() < 8)
        return;
    const double zoom = m_columns.zoom() + std::log2(shorterSide(pane) / shorterSide(m_pane));
    m_pane = pane;
    m_columns.zoomAbout(0, zoom);
    m_rows.zoomAbout(0, zoom);
}

QPointF Viewport::centreOf(const Square& square) const
{
    return {m_pane.left() + m_columns.pixelOf(square.x), m_pane.bottom() - m_rows.pixelOf(square.y)};
}

QRectF Viewport::rectOf(const Square& square) const
{
    return {centreOf(square) - QPointF(unit(), unit()) / 2, QSizeF(unit(), unit())};
}

QRectF Viewport::rectOf(const Region& region) const
{
    const QPointF low = centreOf(region.low) - diagonal() / 2;
    const QPointF high = centreOf(region.high) + diagonal() / 2;
    return {QPointF(low.x(), high.y()), QPointF(high.x(), low.y())};
}

Square Viewport::squareAt(const QPointF& point) const
{
    const BigInt& largest = largestWindowPile();
    return {std::clamp<BigInt>(m_columns.valueAt(point.x() - m_pane.left()), 0, largest),
            std::clamp<BigInt>(m_rows.valueAt(m_pane.bottom() - point.y()), 0, largest)};
}

Region Viewport::visible() const
{
    return {squareAt(m_pane.bottomLeft() + QPointF(0.01, -0.01)),
            squareAt(m_pane.topRight() + QPointF(-0.01, 0.01))};
}

Region Viewport::framed() const
{
    const QPointF inset = diagonal() * 0.499;
    return {squareAt(m_pane.bottomLeft() + inset), squareAt(m_pane.topRight() - inset)};
}

bool Viewport::shows(const Square& square) const
{
    const double slack = 0.5 - unit() * m_margin;
    return m_pane.adjusted(-slack, -slack, slack, slack).contains(centreOf(square));
}

QList<QRectF> Viewport::beyond(const Reach& reach) const
{
    const QPointF edge = rectOf(Square{reach.bound, reach.bound}).topRight();
    const double x = std::clamp(edge.x(), m_pane.left(), m_pane.right());
    const double y = std::clamp(edge.y(), m_pane.top(), m_pane.bottom());
    if (reach.shape == Reach::Shape::Strips)
        return {QRectF(QPointF(x, m_pane.top()), QPointF(m_pane.right(), y))};
    if (reach.shape == Reach::Shape::Box)
        return {QRectF(m_pane.topLeft(), QPointF(m_pane.right(), y)),
                QRectF(QPointF(x, y), m_pane.bottomRight())};
    return {};
}

std::optional<QLineF> Viewport::lineOf(const Slope& slope, double intercept) const
{
    const BigInt column = squareAt(m_pane.topLeft()).x;
    const QPointF start(m_pane.left() + m_columns.pixelOf(column),
                        m_pane.bottom() - m_rows.pixelOfProduct(slope, column) - intercept * m_rows.unit());
    const QPointF direction(1, -slope.value() * std::exp2(m_rows.zoom() - m_columns.zoom()));
    const QPointF first = column == 0 ? start : start - direction * unit();
    return clipped({first, start + direction * (m_pane.width() + unit())}, m_pane);
}

std::optional<QLineF> Viewport::lineOf(const Square& from, const Square& to) const
{
    constexpr double farOff = 20'000;
    const auto isNear = [&](const QPointF& point) {
        return (point - m_pane.center()).manhattanLength() < farOff;
    };
    QLineF line(centreOf(from), centreOf(to));
    if (isNear(line.p1()) && isNear(line.p2()))
        return line;
    if (!isNear(line.p1()) && !isNear(line.p2()))
        return std::nullopt;
    const BigInt dx = to.x - from.x;
    const BigInt dy = from.y - to.y;
    const BigInt length = abs(dx) + abs(dy);
    const QPointF reach = QPointF(quotient(dx, length), quotient(dy, length)) * farOff;
    return isNear(line.p1()) ? QLineF(line.p1(), line.p1() + reach) : QLineF(line.p2() - reach, line.p2());
}

double Viewport::limitedZoom(double zoom) const
{
    const double side = std::log2(shorterSide(m_pane));
    return std::clamp(zoom, side - windowLimits.formulaDigits * std::log2(10.0) - 1, side - 1);
}

void Viewport::clamp()
{
    m_columns.clamp(m_margin);
    m_rows.clamp(m_margin);
}

void Viewport::place(const Square& square, const QPointF& point, double zoom)
{
    m_columns.place(square.x, point.x() - m_pane.left(), zoom);
    m_rows.place(square.y, m_pane.bottom() - point.y(), zoom);
    clamp();
}

void Viewport::show(const Region& region)
{
    const double zoom = limitedZoom(std::min(std::log2(m_pane.width()) - log2Of(region.width()),
                                             std::log2(m_pane.height()) - log2Of(region.height())));
    const double inset = std::exp2(zoom) * m_margin;
    place(region.low, m_pane.bottomLeft() + QPointF(inset, -inset), zoom);
}

void Viewport::stretchTo(const Region& region)
{
    const auto fit = [this](Ruler& ruler, const BigInt& low, const BigInt& count, double length) {
        const double zoom =
            std::log2(length) - log2Of(m_margin > 0 || count == 1 ? count : BigInt(count - 1));
        ruler.place(low, std::exp2(zoom) * m_margin, zoom);
    };
    fit(m_columns, region.low.x, region.width(), m_pane.width());
    fit(m_rows, region.low.y, region.height(), m_pane.height());
}

void Viewport::centreOn(const Square& square, double unit)
{
    place(square, m_pane.center(), limitedZoom(std::log2(unit)));
}

void Viewport::reveal(const Square& square)
{
    if (shows(square))
        return;
    const QPointF point = centreOf(square);
    const double inset = std::min(std::max(unit() * 1.5, 16.0), shorterSide(m_pane) / 2);
    const QRectF inner = m_pane.adjusted(inset, inset, -inset, -inset);
    const QPointF nearest(qBound(inner.left(), point.x(), std::max(inner.left(), inner.right())),
                          qBound(inner.top(), point.y(), std::max(inner.top(), inner.bottom())));
    const bool isNear = (nearest - point).manhattanLength() < shorterSide(m_pane) / 3;
    place(square, isNear ? nearest : m_pane.center(), m_columns.zoom());
}

void Viewport::zoomAbout(const QPointF& point, double factor)
{
    const double zoom = limitedZoom(m_columns.zoom() + std::log2(factor));
    m_columns.zoomAbout(point.x() - m_pane.left(), zoom);
    m_rows.zoomAbout(m_pane.bottom() - point.y(), zoom);
    clamp();
}

void Viewport::pan(const QPointF& pixels)
{
    m_columns.pan(pixels.x());
    m_rows.pan(-pixels.y());
    clamp();
}

} // namespace wythoff
