#pragma once

#include "common/paint/Figure.h"

namespace wythoff {

/// HTML set in black on as many pages as it needs, each with its number.
Figure textFigure(const QString& title, const QString& html, QPageSize::PageSizeId paper);

/// Short cells in equal columns. The first row is the heading.
Figure tableFigure(const QList<QStringList>& rows, double width, const Look& look);

/// Letter where the system measures in inches, else A4.
QPageSize::PageSizeId usualPaper();

} // namespace wythoff
