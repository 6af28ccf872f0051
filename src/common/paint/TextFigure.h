#pragma once

#include "common/paint/Figure.h"

namespace wythoff {

/// HTML set in black on as many pages as it needs, each with its number.
Figure textFigure(const QString& title, const QString& html, QPageSize::PageSizeId paper);

/// Letter where the system measures in inches, else A4.
QPageSize::PageSizeId usualPaper();

} // namespace wythoff
