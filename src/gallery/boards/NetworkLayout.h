#pragma once

#include "gallery/boards/Network.h"

namespace wythoff::gallery {

/// Where each dot stands, in the unit square.
std::vector<QPointF> placesOf(const Network& network);
/// Whether it is a board of Bridg-It, whose ends are its whole left and right sides.
bool hasSides(const Network& network);

// For drawing a network by hand. Each keeps the other dots where they are.
void addDot(Network& network, const QPointF& place);
void moveDot(Network& network, int dot, const QPointF& place);
void addLink(Network& network, int from, int to);
/// With its links. The ends stay.
void removeDot(Network& network, int dot);

} // namespace wythoff::gallery
