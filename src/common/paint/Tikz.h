#pragma once

#include "common/paint/Figure.h"

namespace wythoff {

/// More would exhaust pdfTeX's memory.
constexpr int mostTikzShapes = 10'000;

/// The first page as a tikzpicture, to be \input. Its text is set in the document's font, unless TeX's usual
/// fonts lack the letters. Throws InputError past mostTikzShapes.
QByteArray toTikz(const Figure& figure);

} // namespace wythoff
