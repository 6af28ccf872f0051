#pragma once

#include "gallery/values/TypedGame.h"

#include <map>

namespace wythoff::gallery {

/// Writes CGSuite's notation. Throws PastLimit, also for a text that is too long to be read again.
class ValueWriter {
public:
    explicit ValueWriter(ValueTable& table) : m_table(table) {}

    const std::string& text(Value value) { return written(value).text; }
    /// As they are written: numbers first, then the shorter first. Saved games rely on this order.
    std::vector<Value> options(Value value, Side side);
    // The same for a game as it was typed.
    std::string text(const TypedGame& game);
    std::vector<TypedGame> options(const TypedGame& game, Side side);

private:
    struct Written {
        std::string text;
        /// Its longest run of bars, if it is written as options in braces.
        std::size_t bars = 0;
    };

    const Written& written(Value value);
    Written inBraces(Value value);
    std::string list(Value value, Side side);
    std::string asSwitch(Value value);
    /// Of a number and an infinitesimal that has a name. Otherwise empty.
    std::string nameOf(Value value);
    std::string nameOfInfinitesimal(Value value);

    ValueTable& m_table;
    std::map<Value, Written> m_written;
    std::map<Value, std::string> m_upPowers;
};

} // namespace wythoff::gallery
