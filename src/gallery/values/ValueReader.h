#pragma once

#include "gallery/values/ValueTable.h"

#include <string_view>

namespace wythoff::gallery {

struct NotationError : std::exception {
    enum class Cause { Unexpected, Unfinished, EqualBars, NoBar, NotDyadic, Count };

    NotationError(Cause found, std::size_t at) : cause(found), offset(at) {}
    Cause cause;
    std::size_t offset;
};

/// Reads CGSuite's notation. Throws NotationError and PastLimit.
class ValueReader {
public:
    static constexpr std::int64_t largestNumber = 1'000'000'000;
    /// Of ups and nimbers.
    static constexpr int largestCount = 100;
    static constexpr std::size_t longestText = 1'000'000;

    /// The terms of a sum, not yet added.
    static std::vector<Value> terms(ValueTable& table, std::string_view text);
    static Value value(ValueTable& table, std::string_view text);
    /// ^[n] and ^<n>
    static Value upSum(ValueTable& table, int count);
    static Value upPower(ValueTable& table, int count);

private:
    /// Lists of options, and the runs of bars between them.
    struct Braces {
        std::vector<std::vector<Value>> lists;
        std::vector<std::string_view> bars;
    };

    ValueReader(ValueTable& table, std::string_view text) : m_table(table), m_text(text) {}

    std::vector<Value> readTerms();
    Value readSum();
    Value readTerm();
    Value readSwitch();
    Value readAtom();
    std::optional<Value> readInfinitesimal();
    Value readUps(char arrow);
    Dyadic readNumber();
    std::int64_t readDigits();
    int readCount();
    Braces readBraces();
    Value gameOf(const Braces& braces, std::size_t first, std::size_t last);

    /// These three skip spaces first.
    char peek();
    bool accept(std::string_view token);
    void expect(std::string_view token);
    bool isAtDigit() const;
    [[noreturn]] void refuseNext();

    ValueTable& m_table;
    std::string_view m_text;
    std::size_t m_at = 0;
    int m_depth = 0;
};

} // namespace wythoff::gallery
