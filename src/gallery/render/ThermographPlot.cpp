#include "gallery/render/ThermographPlot.h"

#include "gallery/boards/ValueText.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

/// At the numbers that matter, the earlier first where there is no room for all.
template <typename ToPixel>
std::vector<Ruler::Tick> exactTicks(const std::vector<Dyadic>& numbers, ToPixel pixelOf, double spacing)
{
    std::vector<Ruler::Tick> ticks;
    for (const Dyadic number : numbers) {
        if (std::none_of(ticks.begin(), ticks.end(), [&](const Ruler::Tick& tick) {
                return std::abs(tick.pixel - pixelOf(number)) < spacing;
            }))
            ticks.push_back({0, pixelOf(number), ValueText::shown(number)});
    }
    std::sort(ticks.begin(), ticks.end(),
              [](const Ruler::Tick& one, const Ruler::Tick& other) { return one.pixel < other.pixel; });
    return ticks;
}

} // namespace

Plot plotThermograph(const Thermograph& graph, const QRectF& area, const Look& look)
{
    const std::array<Dyadic, 2> stops = graph.corners.front().stops;
    const Dyadic meeting = graph.corners.back().tax;
    const double width = stops[0] == stops[1] ? 1 : (stops[0] - stops[1]).toDouble();
    const auto across = [&](Dyadic value) {
        return area.width() *
               (0.5 + 0.4 * ((stops[0] - value).toDouble() + (stops[1] - value).toDouble()) / width);
    };
    const auto up = [&](Dyadic tax) {
        return meeting == 0 ? 0 : area.height() * 0.75 * tax.toDouble() / meeting.toDouble();
    };
    const auto pointOf = [&](const Thermograph::Corner& corner, int side) {
        return QPointF(area.left() + across(corner.stops.at(side)), area.bottom() - up(corner.tax));
    };
    std::vector values{stops[0], stops[1], graph.mean()};
    std::vector<Dyadic> taxes{meeting};
    for (const Thermograph::Corner& corner : graph.corners) {
        values.insert(values.end(), corner.stops.begin(), corner.stops.end());
        taxes.push_back(corner.tax);
    }
    Plot plot{area, QCoreApplication::translate("ThermographPlot", "end of play"),
              QCoreApplication::translate("ThermographPlot", "tax"),
              exactTicks(values, across, 3.2 * look.textSize), exactTicks(taxes, up, 1.5 * look.textSize)};
    for (const int side : {0, 1}) {
        for (std::size_t index = 1; index < graph.corners.size(); ++index)
            plot.lines.push_back(
                {{pointOf(graph.corners[index - 1], side), pointOf(graph.corners[index], side)},
                 look.theme.side(side),
                 side == 0 ? Qt::SolidLine : Qt::DashLine,
                 {},
                 1.3});
    }
    const QPointF top = pointOf(graph.corners.back(), 0);
    plot.lines.push_back({{top, {top.x(), area.top()}}, look.theme.text, Qt::SolidLine, {}});
    return plot;
}

Figure thermographFigure(const Thermograph& graph, const QSizeF& size, const Look& look)
{
    return plotFigure(QCoreApplication::translate("ThermographPlot", "Thermograph"),
                      plotThermograph(graph, Plot::areaIn(size, look), look), size, look);
}

} // namespace wythoff::gallery
