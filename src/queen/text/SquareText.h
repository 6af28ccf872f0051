#pragma once

#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"
#include "queen/game/Square.h"

#include <vector>

namespace wythoff {

QString fullText(const Square& square);
QString shortText(const Square& square);
/// "(1, 2), (3, 5) or (4, 7)"; a long list ends in how many more there are.
QString alternativesText(const std::vector<Square>& squares);
/// The same for `count` squares, of which these are the first, at least `mostAlternatives` if there are as
/// many.
QString alternativesText(const std::vector<Square>& squares, const BigInt& count);
constexpr int mostAlternatives = 4;

/// Throws InputError.
inline Square readSquare(const NumberReader& reader, const QString& text)
{
    NumberPair piles = reader.pair(text);
    return {std::move(piles.x), std::move(piles.y)};
}

} // namespace wythoff
