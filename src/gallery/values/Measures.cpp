#include "gallery/values/Measures.h"

#include <algorithm>
#include <set>

namespace wythoff::gallery {
namespace {

/// The sets in which no value is above another.
std::vector<std::vector<Value>> antichainsOf(ValueTable& table, const std::vector<Value>& values)
{
    std::vector<std::vector<Value>> sets(1);
    for (const Value value : values) {
        const auto compares = [&](Value other) {
            return table.isAtMost(value, other) || table.isAtMost(other, value);
        };
        for (std::size_t index = 0, count = sets.size(); index < count; ++index) {
            if (std::none_of(sets[index].begin(), sets[index].end(), compares))
                sets.emplace_back(std::vector(sets[index])).push_back(value);
        }
    }
    return sets;
}

} // namespace

std::int64_t Measures::birthday(Value value)
{
    if (m_table.isNumber(value)) {
        const Dyadic number = m_table.stop(value, Side::Left);
        return (std::abs(number.units()) + Dyadic::unitsInOne - 1) / Dyadic::unitsInOne + number.exponent();
    }
    if (const auto known = m_birthdays.find(value); known != m_birthdays.end())
        return known->second;
    m_table.budget().hold(64);
    std::int64_t latest = 0;
    for (const Side side : {Side::Left, Side::Right}) {
        for (const Value option : m_table.options(value, side))
            latest = std::max(latest, birthday(option));
    }
    return m_birthdays[value] = latest + 1;
}

const mpq_class& Measures::chance(Value value)
{
    if (const auto known = m_chances.find(value); known != m_chances.end())
        return known->second;
    if (birthday(value) > latestBirthdayWithChance)
        throw PastLimit(PastLimit::Cause::Depth);
    m_table.budget().hold(160);
    mpq_class best = 0;
    mpq_class worst = 1;
    for (const Value option : m_table.options(value, Side::Left))
        best = std::max(best, chance(option));
    for (const Value option : m_table.options(value, Side::Right))
        worst = std::min(worst, chance(option));
    return m_chances[value] = (best + worst) / 2;
}

std::vector<Value> bornBy(ValueTable& table, int day)
{
    if (day == 0)
        return {Value::Zero};
    std::vector<Value> values = bornBy(table, day - 1);
    std::set<Value> seen(values.begin(), values.end());
    const std::vector<std::vector<Value>> sets = antichainsOf(table, values);
    for (const std::vector<Value>& left : sets) {
        for (const std::vector<Value>& right : sets) {
            if (const Value value = table.make(Options{left, right}); seen.insert(value).second)
                values.push_back(value);
        }
    }
    return values;
}

} // namespace wythoff::gallery
