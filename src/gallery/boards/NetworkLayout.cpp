#include "gallery/boards/NetworkLayout.h"

#include <QPoint>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>

namespace wythoff::gallery {
namespace {

/// Its column and row, for an inner dot of Bridg-It.
std::optional<QPoint> bridgItPlace(const QString& name)
{
    static const QRegularExpression pattern(QStringLiteral("^r([1-9][0-9]?)c([1-9][0-9]?)$"));
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(QPoint(match.captured(2).toInt(), match.captured(1).toInt()))
                            : std::nullopt;
}

/// The dots other than the ends, by their distance from A.
std::map<int, std::vector<int>> layersOf(const Network& network)
{
    const int count = static_cast<int>(network.dots.size());
    std::vector<std::vector<int>> neighbours(count);
    for (const Network::Link& link : network.links) {
        neighbours[link.ends[0]].push_back(link.ends[1]);
        neighbours[link.ends[1]].push_back(link.ends[0]);
    }
    std::vector<int> distances(count, count);
    distances[0] = 0;
    std::vector<int> order{0};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int dot : neighbours[order[next]]) {
            if (distances[dot] == count) {
                distances[dot] = distances[order[next]] + 1;
                order.push_back(dot);
            }
        }
    }
    for (int dot = 0; dot < count; ++dot) {
        if (distances[dot] == count)
            order.push_back(dot);
    }
    std::map<int, std::vector<int>> layers;
    for (const int dot : order) {
        if (dot > 1)
            layers[distances[dot]].push_back(dot);
    }
    return layers;
}

void placeUnnamed(const Network& network, std::vector<QPointF>& places)
{
    constexpr int mostOnRing = 12;
    const int inner = static_cast<int>(places.size()) - 2;
    const std::map<int, std::vector<int>> layers = layersOf(network);
    int placed = 0;
    int column = 0;
    for (const auto& layer : layers) {
        ++column;
        for (int row = 0; row < std::ssize(layer.second); ++row, ++placed) {
            // On a ring no link runs through a dot.
            const int rank = placed / 2;
            const int onArc = (inner + 1 - placed % 2) / 2;
            const double angle = std::numbers::pi * (rank + 1) / (onArc + 1) * (placed % 2 == 0 ? -1 : 1);
            places[layer.second[row]] = inner <= mostOnRing
                                            ? QPointF(1 - std::cos(angle), 1 + std::sin(angle)) / 2
                                            : QPointF(column / static_cast<double>(layers.size() + 1),
                                                      (row + 0.5 + 0.2 * (column % 3 - 1)) /
                                                          static_cast<double>(layer.second.size()));
        }
    }
}

void fixPlaces(Network& network)
{
    if (hasSides(network))
        return;
    const std::vector<QPointF> places = placesOf(network);
    for (int dot = 0; dot < network.dots.size(); ++dot)
        network.places[network.dots[dot]] = places[dot];
}

QPointF roundedPlace(const QPointF& place)
{
    const auto rounded = [](double share) { return std::round(std::clamp(share, 0.0, 1.0) * 1000) / 1000; };
    return {rounded(place.x()), rounded(place.y())};
}

} // namespace

bool hasSides(const Network& network)
{
    return std::any_of(network.dots.begin(), network.dots.end(),
                       [](const QString& name) { return bridgItPlace(name).has_value(); });
}

std::vector<QPointF> placesOf(const Network& network)
{
    std::vector<QPointF> places(network.dots.size());
    places[0] = {0, 0.5};
    places[1] = {1, 0.5};
    placeUnnamed(network, places);
    QPoint last(1, 1);
    for (const QString& name : network.dots) {
        const QPoint place = bridgItPlace(name).value_or(last);
        last = {std::max(last.x(), place.x()), std::max(last.y(), place.y())};
    }
    for (int dot = 0; dot < network.dots.size(); ++dot) {
        if (const std::optional<QPoint> place = bridgItPlace(network.dots[dot]))
            places[dot] = {place->x() / (last.x() + 1.0), (place->y() - 0.5) / last.y()};
        places[dot] = network.places.value(network.dots[dot], places[dot]);
    }
    return places;
}

void addDot(Network& network, const QPointF& place)
{
    if (network.dots.size() >= Network::mostLinks)
        return;
    QString name = QStringLiteral("C");
    for (int number = 3; network.dots.contains(name, Qt::CaseInsensitive); ++number)
        name = number < 26 ? QString(QChar(u'A' + number)) : QString::number(number + 1);
    fixPlaces(network);
    network.dots << name;
    network.places[name] = roundedPlace(place);
}

void moveDot(Network& network, int dot, const QPointF& place)
{
    if (dot <= 1 && hasSides(network))
        return;
    fixPlaces(network);
    network.places[network.dots[dot]] = roundedPlace(place);
}

void addLink(Network& network, int from, int to)
{
    fixPlaces(network);
    if (network.links.size() < Network::mostLinks)
        network.links.push_back({{from, to}});
}

void removeDot(Network& network, int dot)
{
    if (dot <= 1)
        return;
    fixPlaces(network);
    std::erase_if(network.links,
                  [dot](const Network::Link& link) { return link.ends[0] == dot || link.ends[1] == dot; });
    for (Network::Link& link : network.links) {
        for (int& end : link.ends)
            end -= end > dot ? 1 : 0;
    }
    network.places.remove(network.dots.takeAt(dot));
}

} // namespace wythoff::gallery
