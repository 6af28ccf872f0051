#pragma once

#include "common/text/InputError.h"
#include "queen/game/Movement.h"

namespace wythoff {

/// A mistake in a formula, and the characters to underline.
class FormulaMistake : public InputError {
public:
    FormulaMistake(const QString& message, qsizetype from, qsizetype to)
        : InputError(message), begin(from), end(to)
    {
    }

    qsizetype begin;
    qsizetype end;
};

/// Not counting spaces.
constexpr int longestFormula = 1000;

/// Throws FormulaMistake.
Formula readFormula(const QString& text);
/// A formula in x and y alone. Throws InputError.
Formula readClaim(const QString& text);
/// Throws FormulaMistake for a move that would add counters. For typing only: saved formulas must open.
void refuseSlipsIn(const QString& formula);
/// Throws InputError for a division by zero or an overflow near the corner. Farther out, the solvers do.
Movement movementOf(const Formula& formula);
/// With that move and its mirror image added, or taken away if the formula allows it from the square.
QString withMoveToggled(const QString& formula, Cell from, Step move);

} // namespace wythoff
