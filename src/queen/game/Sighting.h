#pragma once

#include <vector>

namespace wythoff {

/// A square's offset from a region's low corner, as a fraction of the region's size.
struct Spot {
    double u = 0;
    double v = 0;
};

/// Squares of a region, thinned to what a screen can show.
struct Sighting {
    std::vector<Spot> spots;
    /// Where each spot stands for a block of squares: the block's width, as a fraction of the region's.
    double blockShare = 0;
    /// Paths along which the squares lie too close to tell apart.
    std::vector<std::vector<Spot>> trails;
    /// Whether squares are left out that no trail stands for.
    bool isThinned = false;
};

} // namespace wythoff
