#pragma once

#include "common/paint/Theme.h"

#include <QFont>

namespace wythoff {

/// How figures are drawn: the colours, the type, and how heavy the lines are.
struct Look {
    Theme theme = Theme::light();
    /// The height of ordinary text. In pixels, so that screen, SVG and PDF agree.
    double textSize = 13;

    /// Lines and marks grow with the type.
    double scale() const { return textSize / 13; }
    QFont font(double relativeSize = 1, bool bold = false) const
    {
        return fontOfSize(textSize * relativeSize, bold);
    }
    static QFont fontOfSize(double pixels, bool bold = false)
    {
        QFont font;
        font.setPixelSize(std::max(1, qRound(pixels)));
        font.setBold(bold);
        return font;
    }
};

} // namespace wythoff
