#pragma once

#include "queen/render/Figures.h"

namespace wythoff {

/// Each is one page. The key never shares a page with what it answers.
enum class WorksheetPage { Exercises, Boards, Key };

/// In black and white. The same rule and side always give the same exercises, so a key can be printed later.
/// `side` is the boards' size, at most 32.
Figure worksheetFigure(const Variant& variant, const std::vector<WorksheetPage>& pages,
                       QPageSize::PageSizeId paper, int side = 12);

constexpr int widestWorksheetBoard = 32;

} // namespace wythoff
