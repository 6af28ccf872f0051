#pragma once

#include "gallery/values/ValueTable.h"

#include <gmpxx.h>
#include <map>

namespace wythoff::gallery {

/// Figures that belong to a canonical form. It remembers them, and may throw PastLimit.
class Measures {
public:
    /// A chance has as many binary digits as the longest game has moves.
    static constexpr int latestBirthdayWithChance = 500;

    explicit Measures(ValueTable& table) : m_table(table) {}

    std::int64_t birthday(Value value);
    /// That Left wins if a fair coin picks each mover, and whoever is picked without a move loses.
    const mpq_class& chance(Value value);

private:
    ValueTable& m_table;
    std::map<Value, std::int64_t> m_birthdays;
    std::map<Value, mpq_class> m_chances;
};

/// Every value whose birthday is at most that day, the older first. Day 3 is the last that can be listed.
std::vector<Value> bornBy(ValueTable& table, int day);

} // namespace wythoff::gallery
