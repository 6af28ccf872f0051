#include "gallery/values/ValueWriter.h"

#include "gallery/values/ValueReader.h"

#include <algorithm>
#include <tuple>

namespace wythoff::gallery {
namespace {

constexpr std::size_t longestRunOfBars = 4;
constexpr int highestNamedUpPower = 9;

std::string upsAndStar(int ups, int nimber)
{
    const std::string arrow = ups > 0 ? "^" : "v";
    const int count = std::abs(ups);
    return (count > 2 ? arrow + std::to_string(count) : std::string(count, arrow[0])) +
           (nimber > 1 ? '*' + std::to_string(nimber) : std::string(nimber, '*'));
}

void requireReadable(const std::string& text)
{
    if (text.size() > ValueReader::longestText)
        throw PastLimit(PastLimit::Cause::Length);
}

} // namespace

std::vector<Value> ValueWriter::options(Value value, Side side)
{
    std::vector<Value> found = m_table.options(value, side);
    const auto rank = [this](Value option) {
        return std::tuple(!m_table.isNumber(option), text(option).size(), std::string_view(text(option)));
    };
    std::sort(found.begin(), found.end(), [&](Value one, Value other) { return rank(one) < rank(other); });
    return found;
}

std::string ValueWriter::text(const TypedGame& game)
{
    if (game.isCanonical())
        return text(game.value);
    std::array<std::string, 2> sides;
    for (const int side : {0, 1}) {
        for (const TypedGame& move : game.moves.at(side)) {
            sides.at(side).append(sides.at(side).empty() ? "" : ",").append(text(move));
            requireReadable(sides.at(side));
        }
    }
    std::string whole = '{' + sides[0] + '|' + sides[1] + '}';
    requireReadable(whole);
    return whole;
}

std::vector<TypedGame> ValueWriter::options(const TypedGame& game, Side side)
{
    std::vector<TypedGame> found = game.moves.at(indexOf(side));
    for (const Value option : game.isCanonical() ? options(game.value, side) : std::vector<Value>())
        found.push_back({option});
    return found;
}

const ValueWriter::Written& ValueWriter::written(Value value)
{
    if (const auto known = m_written.find(value); known != m_written.end())
        return known->second;
    Written found{nameOf(value)};
    if (found.text.empty())
        found = m_table.negative(value) == value ? Written{asSwitch(value)} : inBraces(value);
    requireReadable(found.text);
    m_table.budget().hold(100 + found.text.size());
    return m_written[value] = std::move(found);
}

std::string ValueWriter::list(Value value, Side side)
{
    std::string joined;
    for (const Value option : options(value, side)) {
        joined += (joined.empty() ? "" : ",") + text(option);
        requireReadable(joined);
    }
    return joined;
}

std::string ValueWriter::asSwitch(Value value)
{
    const std::vector<Value> lefts = options(value, Side::Left);
    if (lefts.size() > 1)
        return "+-{" + list(value, Side::Left) + '}';
    const Written& only = written(lefts.front());
    return m_table.isNumber(lefts.front()) || only.bars > 0 ? "+-" + only.text : "+-(" + only.text + ')';
}

// An only option gives up its braces, and the bars around it grow longer.
ValueWriter::Written ValueWriter::inBraces(Value value)
{
    std::array<std::string, 2> sides;
    std::size_t bars = 1;
    for (const Side side : {Side::Left, Side::Right}) {
        std::string& joined = sides.at(indexOf(side)) = list(value, side);
        const std::vector<Value> all = m_table.options(value, side);
        if (const std::size_t inner = all.size() == 1 ? written(all.front()).bars : 0;
            inner > 0 && inner < longestRunOfBars) {
            joined = joined.substr(1, joined.size() - 2);
            bars = std::max(bars, inner + 1);
        }
    }
    return {'{' + sides[0] + std::string(bars, '|') + sides[1] + '}', bars};
}

std::string ValueWriter::nameOf(Value value)
{
    const Dyadic number = m_table.stop(value, Side::Left);
    if (m_table.isNumber(value))
        return number.text();
    if (number != m_table.stop(value, Side::Right))
        return {};
    const std::string name = nameOfInfinitesimal(m_table.add(value, m_table.number(-number)));
    return name.empty() || number == 0 ? name : number.text() + name;
}

std::string ValueWriter::nameOfInfinitesimal(Value value)
{
    if (const std::optional<NumberUpStar> parts = m_table.asNumberUpStar(value);
        parts && std::max(std::abs(parts->ups), parts->nimber) <= ValueReader::largestCount)
        return upsAndStar(parts->ups, parts->nimber);
    const std::vector<Value> zero{Value::Zero};
    for (const Side side : {Side::Left, Side::Right}) {
        const std::vector<Value> others = m_table.options(value, opposite(side));
        if (m_table.options(value, side) != zero || others.size() != 1 ||
            m_table.options(others[0], side) != zero)
            continue;
        const std::vector<Value> threats = m_table.options(others[0], opposite(side));
        if (threats.size() != 1)
            continue;
        const Value threat = side == Side::Left ? m_table.negative(threats[0]) : threats[0];
        if (Dyadic(0) < m_table.stop(threat, Side::Right))
            return (side == Side::Left ? "Tiny(" : "Miny(") + text(threat) + ')';
    }
    if (m_upPowers.empty()) {
        std::map<Value, std::string> names;
        for (int count = 2; count <= highestNamedUpPower; ++count) {
            const auto name = [&](Value up, const std::string& mark) {
                for (const int nimber : {0, 1}) {
                    const Value starred = m_table.add(up, m_table.make({0, 0, nimber}));
                    names[starred] = '^' + mark + upsAndStar(0, nimber);
                    names[m_table.negative(starred)] = 'v' + mark + upsAndStar(0, nimber);
                }
            };
            name(ValueReader::upSum(m_table, count), '[' + std::to_string(count) + ']');
            name(ValueReader::upPower(m_table, count), '<' + std::to_string(count) + '>');
        }
        m_upPowers = std::move(names);
    }
    return m_upPowers.contains(value) ? m_upPowers.at(value) : std::string();
}

} // namespace wythoff::gallery
