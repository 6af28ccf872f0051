#pragma once

#include "queen/families/Variant.h"
#include "queen/solver/analysis/GraphOutline.h"

namespace wythoff {

/// outlineGraph, with the moves left taken from a theorem where the graph is too large to search.
GraphOutline outlineVariant(const Variant& variant, const Judge& judge, const Position& root,
                            Progress& progress);

} // namespace wythoff
