#pragma once

#include "classroom/print/Sheet.h"
#include "queen/families/Variant.h"
#include "queen/solver/Judge.h"

namespace wythoff {

/// What a worksheet asks. It follows from the rule and the arguments alone, so a key can be printed later.
struct Exercises {
    struct Question {
        QString text;
        QString answer;
    };

    /// A single page.
    static Exercises ofSide(const Variant& variant, const Solution& solution, int side);
    /// Versions 0 and 1 have as many cold squares as each other, and no square in common or in mirror image.
    static Exercises ofLevel(const Variant& variant, const Solution& solution, WorksheetLevel level,
                             int version, const std::vector<Beam>& beams = {});

    /// Of the board to shade.
    int side = 0;
    /// Zero for no table.
    int tableRows = 0;
    std::vector<Square> positions = {};
    /// "What do you notice?"
    std::vector<Question> questions = {};
};

/// The first pairs; where they cannot be numbered, those nearest to the corner.
std::vector<Square> tablePairs(const Solution& solution, int rows);

} // namespace wythoff
