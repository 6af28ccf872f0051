#include "gallery/values/ValueReader.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <numeric>

namespace wythoff::gallery {
namespace {

Value totalOf(ValueTable& table, const std::vector<Value>& terms)
{
    return std::accumulate(terms.begin(), terms.end(), Value::Zero,
                           [&](Value sum, Value term) { return table.add(sum, term); });
}

} // namespace

std::vector<Value> ValueReader::terms(ValueTable& table, std::string_view text)
{
    if (text.size() > longestText)
        throw PastLimit(PastLimit::Cause::Length);
    ValueReader reader(table, text);
    std::vector<Value> found = reader.readTerms();
    reader.peek();
    if (reader.m_at < text.size())
        reader.refuseNext();
    return found;
}

Value ValueReader::value(ValueTable& table, std::string_view text)
{
    return totalOf(table, terms(table, text));
}

Value ValueReader::upSum(ValueTable& table, int count)
{
    return count <= 0 ? Value::Zero
                      : table.make(Options{{{upSum(table, count - 1)}, {table.make({0, 0, 1})}}});
}

Value ValueReader::upPower(ValueTable& table, int count)
{
    return table.add(upSum(table, count), table.negative(upSum(table, count - 1)));
}

char ValueReader::peek()
{
    m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
    return m_at < m_text.size() ? m_text[m_at] : '\0';
}

bool ValueReader::accept(std::string_view token)
{
    peek();
    const std::string_view next = m_text.substr(m_at, token.size());
    const bool agrees =
        std::equal(token.begin(), token.end(), next.begin(), next.end(),
                   [](char wanted, unsigned char found) { return wanted == std::tolower(found); });
    m_at += agrees ? token.size() : 0;
    return agrees;
}

void ValueReader::expect(std::string_view token)
{
    if (!accept(token))
        refuseNext();
}

bool ValueReader::isAtDigit() const
{
    return m_at < m_text.size() && m_text[m_at] >= '0' && m_text[m_at] <= '9';
}

void ValueReader::refuseNext()
{
    throw NotationError(
        m_at < m_text.size() ? NotationError::Cause::Unexpected : NotationError::Cause::Unfinished, m_at);
}

std::vector<Value> ValueReader::readTerms()
{
    std::vector<Value> found{readTerm()};
    for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
        if (!m_text.substr(m_at).starts_with("+-")) // Which belongs to the next term.
            ++m_at;
        found.push_back(sign == '-' ? m_table.negative(readTerm()) : readTerm());
    }
    return found;
}

Value ValueReader::readSum()
{
    return totalOf(m_table, readTerms());
}

// A minus sign belongs to the first part only: -1* is -1 + *.
Value ValueReader::readTerm()
{
    if (++m_depth > 2 * ValueTable::greatestDepth + 2)
        throw PastLimit(PastLimit::Cause::Depth);
    m_table.budget().spend();
    Value term = accept("+-") ? readSwitch() : accept("-") ? m_table.negative(readAtom()) : readAtom();
    while (const std::optional<Value> more = readInfinitesimal())
        term = m_table.add(term, *more);
    --m_depth;
    return term;
}

Value ValueReader::readSwitch()
{
    Options options;
    if (accept("{")) {
        const Braces braces = readBraces();
        options[0] =
            braces.bars.empty() ? braces.lists.front() : std::vector{gameOf(braces, 0, braces.bars.size())};
    } else {
        options[0] = {readAtom()};
    }
    for (const Value option : options[0])
        options[1].push_back(m_table.negative(option));
    return m_table.make(options);
}

Value ValueReader::readAtom()
{
    if (accept("{")) {
        const Braces braces = readBraces();
        if (braces.bars.empty())
            throw NotationError(NotationError::Cause::NoBar, m_at - 1);
        return gameOf(braces, 0, braces.bars.size());
    }
    if (accept("(")) {
        const Value sum = readSum();
        expect(")");
        return sum;
    }
    if (isAtDigit())
        return m_table.number(readNumber());
    if (const std::optional<Value> infinitesimal = readInfinitesimal())
        return *infinitesimal;
    refuseNext();
}

std::optional<Value> ValueReader::readInfinitesimal()
{
    if (accept("*")) {
        if (m_text.substr(m_at).starts_with('*'))
            refuseNext();
        return m_table.make({0, 0, isAtDigit() ? readCount() : 1});
    }
    if (accept("^"))
        return readUps('^');
    if (accept("v"))
        return m_table.negative(readUps('v'));
    const bool isTiny = accept("tiny");
    if (!isTiny && !accept("miny"))
        return std::nullopt;
    expect("(");
    const Value threat = m_table.make(Options{{{Value::Zero}, {m_table.negative(readSum())}}});
    expect(")");
    const Value tiny = m_table.make(Options{{{Value::Zero}, {threat}}});
    return isTiny ? tiny : m_table.negative(tiny);
}

Value ValueReader::readUps(char arrow)
{
    if (isAtDigit())
        return m_table.make({0, readCount(), 0});
    if (const bool isSum = accept("["); isSum || accept("<")) {
        peek();
        const int count = readCount();
        if (count == 0)
            throw NotationError(NotationError::Cause::Unexpected, m_at - 1);
        expect(isSum ? "]" : ">");
        return isSum ? upSum(m_table, count) : upPower(m_table, count);
    }
    int count = 1;
    while (accept({&arrow, 1})) {
        if (++count > largestCount)
            throw NotationError(NotationError::Cause::Count, m_at - 1);
    }
    return m_table.make({0, count, 0});
}

std::int64_t ValueReader::readDigits()
{
    if (!isAtDigit())
        refuseNext();
    std::int64_t number = 0;
    for (; isAtDigit(); ++m_at)
        number = std::min(10 * number + (m_text[m_at] - '0'), INT64_MAX / 16);
    return number;
}

int ValueReader::readCount()
{
    const std::size_t start = m_at;
    const std::int64_t count = readDigits();
    if (count > largestCount)
        throw NotationError(NotationError::Cause::Count, start);
    return static_cast<int>(count);
}

// "3/4", or "0.75".
Dyadic ValueReader::readNumber()
{
    const std::size_t start = m_at;
    std::int64_t numerator = readDigits();
    std::int64_t denominator = 1;
    if (m_text.substr(m_at).starts_with('.') && numerator <= largestNumber) {
        const std::size_t point = ++m_at;
        const std::int64_t decimals = readDigits();
        if (m_at - point > 8)
            throw NotationError(NotationError::Cause::NotDyadic, start);
        for (std::size_t digit = point; digit < m_at; ++digit)
            denominator *= 10;
        numerator = numerator * denominator + decimals;
    } else if (accept("/")) {
        peek();
        denominator = readDigits();
    }
    if (std::max(numerator, denominator) == INT64_MAX / 16 ||
        (denominator > 0 && numerator / denominator > largestNumber))
        throw PastLimit(PastLimit::Cause::Number);
    const std::int64_t common = std::max<std::int64_t>(1, std::gcd(numerator, denominator));
    const auto lowest = static_cast<std::uint64_t>(denominator / common);
    if (!std::has_single_bit(lowest))
        throw NotationError(NotationError::Cause::NotDyadic, start);
    return {numerator / common, std::countr_zero(lowest)};
}

ValueReader::Braces ValueReader::readBraces()
{
    Braces braces;
    for (;;) {
        std::vector<Value>& list = braces.lists.emplace_back();
        for (bool hasMore = peek() != '|' && peek() != '}'; hasMore; hasMore = accept(","))
            list.push_back(readSum());
        if (peek() != '|')
            break;
        braces.bars.push_back(m_text.substr(m_at, m_text.find_first_not_of('|', m_at) - m_at));
        m_at += braces.bars.back().size();
        if (braces.bars.back().size() > ValueTable::greatestDepth)
            throw PastLimit(PastLimit::Cause::Depth);
    }
    expect("}");
    return braces;
}

/// Of the lists from `first` to `last`. The longest run of bars is the outermost.
Value ValueReader::gameOf(const Braces& braces, std::size_t first, std::size_t last)
{
    std::size_t longest = first;
    for (std::size_t index = first; index < last; ++index)
        longest = braces.bars[index].size() > braces.bars[longest].size() ? index : longest;
    for (std::size_t index = longest + 1; index < last; ++index) {
        if (braces.bars[index].size() == braces.bars[longest].size())
            throw NotationError(NotationError::Cause::EqualBars, braces.bars[index].data() - m_text.data());
    }
    const auto side = [&](std::size_t from, std::size_t to) {
        return from == to ? braces.lists[from] : std::vector{gameOf(braces, from, to)};
    };
    return m_table.make(Options{side(first, longest), side(longest + 1, last)});
}

} // namespace wythoff::gallery
