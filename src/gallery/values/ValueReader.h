#pragma once

#include "gallery/values/TypedGame.h"

#include <string_view>

namespace wythoff::gallery {

struct NotationError : std::exception {
    enum class Cause { Unexpected, Unfinished, EqualBars, NoBar, NotDyadic, Count, NoMultiple, StarOrTimes };

    NotationError(Cause found, std::size_t at) : cause(found), offset(at) {}
    Cause cause;
    std::size_t offset;
};

/// Reads what CGSuite prints and takes, and x for a multiple. Throws NotationError and PastLimit.
class ValueReader {
public:
    static constexpr std::int64_t largestNumber = 1'000'000'000;
    /// Of ups and nimbers.
    static constexpr int largestCount = 100;
    static constexpr std::size_t longestText = 1'000'000;

    /// The terms of a sum, not yet added.
    static std::vector<TypedGame> terms(ValueTable& table, std::string_view text);
    static Value value(ValueTable& table, std::string_view text);
    /// ^[n] and ^<n>
    static Value upSum(ValueTable& table, int count);
    static Value upPower(ValueTable& table, int count);

private:
    /// Lists of options, and the runs of bars between them.
    struct Braces {
        std::vector<std::vector<TypedGame>> lists;
        std::vector<std::string_view> bars;
    };

    ValueReader(ValueTable& table, std::string_view text) : m_table(table), m_text(text) {}

    std::vector<TypedGame> readTerms();
    TypedGame readSum();
    std::vector<TypedGame> readList();
    TypedGame readTerm();
    TypedGame readSwitch();
    TypedGame readProduct();
    bool isAtTimesStar(bool followsNumber);
    Value multiple(Value one, Value other, std::size_t at);
    TypedGame readAtom();
    std::optional<Value> readInfinitesimal();
    Value readUps(char arrow);
    Dyadic readNumber();
    std::int64_t readDigits();
    /// No value if none follows.
    std::optional<int> readCount();
    Braces readBraces();
    /// Takes the lists out of the braces.
    TypedGame gameOf(Braces& braces, std::size_t first, std::size_t last);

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
