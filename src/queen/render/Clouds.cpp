#include "queen/render/Clouds.h"

namespace wythoff {

Cloud cloudOf(const Solution& solution, const Viewport& viewport)
{
    return cloudOf(solution.sight(viewport.visible()), viewport);
}

Cloud cloudOf(const Sighting& sighting, const Viewport& viewport)
{
    const Region region = viewport.visible();
    const QRectF area = viewport.rectOf(region);
    const QPointF origin = viewport.centreOf(region.low);
    const auto pixel = [&](const Spot& spot) {
        return origin + QPointF(spot.u * area.width(), -spot.v * area.height());
    };
    Cloud cloud;
    cloud.points.reserve(std::ssize(sighting.spots));
    for (const Spot& spot : sighting.spots)
        cloud.points << pixel(spot);
    for (const std::vector<Spot>& trail : sighting.trails) {
        QPolygonF& path = cloud.trails.emplace_back();
        for (const Spot& spot : trail)
            path << pixel(spot);
    }
    if (sighting.blockShare > 0 || BigInt(big(cloud.points.size())) > 4 * region.width())
        cloud.denseSize =
            std::max({1e-3, sighting.blockShare * area.width(), viewport.unit(), viewport.rows().unit()});
    cloud.isThinned = sighting.isThinned;
    return cloud;
}

Cloud cloudOf(const std::vector<Cell>& cells, const Viewport& viewport)
{
    Cloud cloud;
    const QPointF corner = viewport.centreOf({0, 0});
    const QPointF unit(viewport.unit(), -viewport.rows().unit());
    for (const Cell cell : cells) {
        const QPointF point =
            corner + QPointF(static_cast<double>(cell.x) * unit.x(), static_cast<double>(cell.y) * unit.y());
        if (viewport.pane().adjusted(-1, -1, 1, 1).contains(point))
            cloud.points << point;
    }
    return cloud;
}

Cloud cloudOf(const std::vector<Square>& squares, const Viewport& viewport)
{
    Cloud cloud;
    const Region region = viewport.visible();
    for (const Square& square : squares) {
        if (region.contains(square))
            cloud.points << viewport.centreOf(square);
    }
    return cloud;
}

} // namespace wythoff
