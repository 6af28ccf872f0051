#pragma once

#include "common/text/NumberReader.h"
#include "queen/game/Square.h"

namespace wythoff {

/// Also reads squares.
class NumberParser : public NumberReader {
public:
    using NumberReader::NumberReader;

    Square position(const QString& text) const
    {
        NumberPair piles = pair(text);
        return {std::move(piles.x), std::move(piles.y)};
    }
};

} // namespace wythoff
