#include "gallery/values/ValueReader.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <numeric>

namespace wythoff::gallery {
namespace {

bool isAmong(char character, std::string_view characters)
{
    return characters.find(character) != std::string_view::npos;
}

} // namespace

std::vector<TypedGame> ValueReader::terms(ValueTable& table, std::string_view text)
{
    if (text.size() > longestText)
        throw PastLimit(PastLimit::Cause::Length);
    ValueReader reader(table, text);
    std::vector<TypedGame> found = reader.readTerms();
    reader.peek();
    if (reader.m_at < text.size())
        reader.refuseNext();
    return found;
}

Value ValueReader::value(ValueTable& table, std::string_view text)
{
    return TypedGame::sumOf(table, terms(table, text)).value;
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

std::vector<TypedGame> ValueReader::readTerms()
{
    std::vector<TypedGame> found;
    found.push_back(readTerm());
    for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
        if (!m_text.substr(m_at).starts_with("+-")) // Which belongs to the next term.
            ++m_at;
        found.push_back(sign == '-' ? readTerm().negative(m_table) : readTerm());
    }
    return found;
}

TypedGame ValueReader::readSum()
{
    return TypedGame::sumOf(m_table, readTerms());
}

std::vector<TypedGame> ValueReader::readList()
{
    std::vector<TypedGame> list;
    do
        list.push_back(readSum());
    while (accept(","));
    return list;
}

// Infinitesimals that follow are added, and a star comes last: 1^* is 1 + ^ + *.
TypedGame ValueReader::readTerm()
{
    if (++m_depth > 2 * ValueTable::greatestDepth + 2)
        throw PastLimit(PastLimit::Cause::Depth);
    m_table.budget().spend();
    const bool beginsWithStar = peek() == '*';
    TypedGame term = accept("+-") ? readSwitch() : readProduct();
    Value tail = Value::Zero;
    for (bool isLast = false; !isLast;) {
        isLast = peek() == '*';
        const std::optional<Value> more = isLast && beginsWithStar ? std::nullopt : readInfinitesimal();
        isLast = isLast || !more;
        tail = m_table.add(tail, more.value_or(Value::Zero));
    }
    --m_depth;
    if (tail == Value::Zero)
        return term;
    if (term.isCanonical() && term.terms.empty())
        return {m_table.add(term.value, tail)};
    std::vector<TypedGame> parts;
    parts.push_back(std::move(term));
    parts.push_back({tail});
    return TypedGame::sumOf(m_table, std::move(parts));
}

TypedGame ValueReader::readSwitch()
{
    TypedGame::Moves moves;
    if (accept("{")) {
        Braces braces = readBraces();
        if (braces.bars.empty())
            moves[0] = std::move(braces.lists.front());
        else
            moves[0].push_back(gameOf(braces, 0, braces.bars.size()));
    } else if (accept("(")) {
        moves[0] = readList();
        expect(")");
    } else {
        moves[0].push_back(readAtom());
    }
    for (const TypedGame& move : moves[0])
        moves[1].push_back(move.negative(m_table));
    return TypedGame::withMoves(m_table, std::move(moves));
}

// A minus sign belongs to the first part only: -1^ is -1 + ^.
TypedGame ValueReader::readProduct()
{
    const bool isNegative = !accept("+") && accept("-");
    char last = peek();
    bool isBareNumber = isAtDigit();
    TypedGame product = isNegative ? readAtom().negative(m_table) : readAtom();
    for (;; isBareNumber = false) {
        const bool isStar = !isAmong(last, "^vV*") && isAtTimesStar(isBareNumber);
        const std::size_t sign = m_at;
        if (!accept(isStar ? "*" : "x"))
            return product;
        last = peek();
        Value factor = readAtom().value;
        if (isStar && isAmong(last, "^vV") && peek() == '*') // To CGSuite, ^* is one factor.
            factor = m_table.add(factor, readInfinitesimal().value());
        product = {multiple(product.value, factor, sign)};
    }
}

// CGSuite prints 6 + *5 as 6*5, so between two numbers a star is a Nim pile.
bool ValueReader::isAtTimesStar(bool followsNumber)
{
    const std::size_t star = m_at;
    if (!accept("*"))
        return false;
    const bool isTimes = isAmong(peek(), "{(^vVtTmM") || (isAtDigit() && !followsNumber);
    if (peek() == '-' && followsNumber && !m_text.substr(m_at).starts_with("- "))
        throw NotationError(NotationError::Cause::StarOrTimes, star);
    m_at = star;
    return isTimes;
}

Value ValueReader::multiple(Value one, Value other, std::size_t at)
{
    const auto rank = [this](Value value) {
        return m_table.isNumber(value) ? m_table.stop(value, Side::Left).exponent()
                                       : Dyadic::fractionBits + 1;
    };
    if (rank(other) < rank(one))
        std::swap(one, other);
    if (rank(one) > 0 && !m_table.isNumber(other))
        throw NotationError(NotationError::Cause::NoMultiple, at);
    const Dyadic times = m_table.stop(one, Side::Left);
    const auto count = static_cast<std::uint64_t>(std::abs(times.numerator()));
    Value sum = Value::Zero;
    for (int bit = std::countl_zero(count); bit < 64; ++bit)
        sum = m_table.add(m_table.add(sum, sum), (count << bit >> 63) != 0 ? other : Value::Zero);
    for (int halves = times.exponent(); halves > 0; --halves)
        sum = m_table.number(m_table.stop(sum, Side::Left).half());
    return times < 0 ? m_table.negative(sum) : sum;
}

TypedGame ValueReader::readAtom()
{
    if (accept("{")) {
        Braces braces = readBraces();
        if (braces.bars.empty())
            throw NotationError(NotationError::Cause::NoBar, m_at - 1);
        return gameOf(braces, 0, braces.bars.size());
    }
    if (accept("(")) {
        TypedGame sum = readSum();
        expect(")");
        return sum;
    }
    if (isAtDigit())
        return {m_table.number(readNumber())};
    if (const std::optional<Value> infinitesimal = readInfinitesimal())
        return {*infinitesimal};
    refuseNext();
}

std::optional<Value> ValueReader::readInfinitesimal()
{
    if (accept("*"))
        return m_table.make({0, 0, readCount().value_or(1)});
    if (accept("^"))
        return readUps('^');
    if (accept("v"))
        return m_table.negative(readUps('v'));
    const bool isTiny = accept("tiny");
    if (!isTiny && !accept("miny"))
        return std::nullopt;
    expect("(");
    const Value threat = m_table.make(Options{{{Value::Zero}, {m_table.negative(readSum().value)}}});
    expect(")");
    const Value tiny = m_table.make(Options{{{Value::Zero}, {threat}}});
    return isTiny ? tiny : m_table.negative(tiny);
}

Value ValueReader::readUps(char arrow)
{
    if (const std::optional<int> count = readCount())
        return m_table.make({0, *count, 0});
    if (const bool isSum = accept("["); isSum || accept("<")) {
        const int count = readCount().value_or(0);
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

std::optional<int> ValueReader::readCount()
{
    if (peek() != '(' && !isAtDigit())
        return std::nullopt;
    const std::size_t start = m_at;
    std::int64_t count = -1;
    if (isAtDigit())
        count = readDigits();
    else if (const Value sum = readAtom().value;
             m_table.isNumber(sum) && m_table.stop(sum, Side::Left).exponent() == 0)
        count = m_table.stop(sum, Side::Left).numerator();
    if (count < 0 || count > largestCount)
        throw NotationError(NotationError::Cause::Count, start);
    return static_cast<int>(count);
}

// "3/4", or "0.75".
Dyadic ValueReader::readNumber()
{
    const std::size_t start = m_at;
    std::int64_t numerator = readDigits();
    std::int64_t denominator = 1;
    if (m_at - start == 3 && m_text.substr(0, start + 1).ends_with(",0")) // Thousands, as in {1,000|0}.
        throw NotationError(NotationError::Cause::Unexpected, start - 1);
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
        braces.lists.push_back(isAmong(peek(), "|}") ? std::vector<TypedGame>() : readList());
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
TypedGame ValueReader::gameOf(Braces& braces, std::size_t first, std::size_t last)
{
    std::size_t longest = first;
    for (std::size_t index = first; index < last; ++index)
        longest = braces.bars[index].size() > braces.bars[longest].size() ? index : longest;
    for (std::size_t index = longest + 1; index < last; ++index) {
        if (braces.bars[index].size() == braces.bars[longest].size())
            throw NotationError(NotationError::Cause::EqualBars, braces.bars[index].data() - m_text.data());
    }
    const auto side = [&](std::size_t from, std::size_t to) {
        std::vector<TypedGame> moves;
        if (from == to)
            moves = std::move(braces.lists[from]);
        else
            moves.push_back(gameOf(braces, from, to));
        return moves;
    };
    return TypedGame::withMoves(m_table, {side(first, longest), side(longest + 1, last)});
}

} // namespace wythoff::gallery
