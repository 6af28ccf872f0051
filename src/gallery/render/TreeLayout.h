#pragma once

#include "gallery/boards/Sum.h"

#include <QRectF>

namespace wythoff::gallery {

/// A tree's boxes, in units of the type's size, with the centre of the top one at the origin.
struct TreeLayout {
    struct Node {
        QRectF box;
        /// Empty for a dot.
        QString label;
        int level = 0;
        /// An index, or −1; and whose move leads here from there.
        int parent = -1;
        Side side = Side::Left;
        bool isCut = false;
    };

    /// Left's moves lie to the left of where they start, and Right's to the right.
    static TreeLayout of(const Tree& tree, int deepest, int level = 0);
    static double textSize(int level) { return level == 0 ? 1.3 : level == 1 ? 1.1 : 0.8; }

    /// The top first. Those of level 1 are in the order of their spots.
    std::vector<Node> nodes;
    QRectF bounds;
};

} // namespace wythoff::gallery
