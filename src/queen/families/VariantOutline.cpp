#include "queen/families/VariantOutline.h"

namespace wythoff {

GraphOutline outlineVariant(const Variant& variant, const Judge& judge, const Position& root,
                            Progress& progress)
{
    GraphOutline outline = outlineGraph(judge, root, progress);
    const auto& lengthFromCold = variant.design().lengthFromCold;
    if (outline.movesLeft || !lengthFromCold || root.queens.size() > 1)
        return outline;
    const GraphOutline::Node& best = outline.tiers.at(1).nodes.front();
    outline.movesLeft = best.heat == Heat::Cold ? BigInt(lengthFromCold(best.position.queen()) + 1)
                                                : lengthFromCold(root.queen());
    return outline;
}

} // namespace wythoff
