#pragma once

#include "common/paint/Theme.h"

#include <QFont>
#include <QStringList>
#include <array>

namespace wythoff {

/// How figures are drawn: the colours, the type, and how heavy the lines are.
struct Look {
    /// As the command line names them.
    static QStringList themeNames() { return {"light", "dark", "high-contrast", "print"}; }
    /// For a picture of that width, in the theme with that index among the names.
    static Look ofPicture(int theme, int pixels)
    {
        return {std::array{Theme::light(), Theme::dark(), Theme::highContrast(), Theme::print()}.at(theme),
                std::max(13.0, pixels / 55.0)};
    }

    Theme theme = Theme::light();
    /// The height of ordinary text. In pixels, so that screen, SVG and PDF agree.
    double textSize = 13;
    /// A small picture leaves out the names of its rows, piles and coins.
    bool isThumbnail = false;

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
