#pragma once

#include "gallery/values/ValueTable.h"

namespace wythoff::gallery {

/// One position for all that are the same but for a symmetry.
template <typename Position>
struct Representative {
    Position position;
    /// Whether the symmetry exchanges the players.
    bool isNegated;
};

/// The values of a game whose positions fall into regions that add. BitRules.h has the rules.
template <typename Rules>
class RegionValues {
public:
    using Position = typename Rules::Position;

    explicit RegionValues(ValueTable& table) : m_table(table) {}

    Value valueOf(const Position& position)
    {
        Value sum = Value::Zero;
        Rules::forEachRegion(position, [&](const Position& region) {
            sum = m_table.add(sum, regionValue(Rules::representative(region)));
        });
        return sum;
    }

    std::size_t size() const { return m_known.size(); }

private:
    /// A region of one of the options.
    struct Part {
        Representative<Position> region;
        std::size_t option;
        std::optional<Value> value = {};
    };

    Value regionValue(const Representative<Position>& region, std::optional<Value> value = {})
    {
        if (!value) {
            const auto known = m_known.find(region.position);
            value = known != m_known.end() ? known->second : search(region.position);
        }
        return region.isNegated ? m_table.negative(*value) : *value;
    }

    Value search(const Position& region)
    {
        Options options{optionsOf(region, Side::Left), optionsOf(region, Side::Right)};
        m_table.budget().spend(static_cast<int>(options[0].size() + options[1].size()));
        const Value value = m_table.make(std::move(options));
        m_table.budget().hold(decltype(m_known)::bytesPerEntry);
        m_known.emplace(region, value);
        return value;
    }

    std::vector<Value> optionsOf(const Position& region, Side side)
    {
        std::vector<Value> values;
        if (const std::optional<int> ideal = Rules::idealOption(region, side)) {
            Rules::forEachOption(region, side, [&](const Position& option) {
                return values.emplace_back(valueOf(option)) != m_table.number(*ideal);
            });
            return values;
        }
        const std::size_t first = m_parts.size();
        std::size_t count = 0;
        Rules::forEachOption(region, side, [&](const Position& option) {
            Rules::forEachRegion(option, [&](const Position& part) {
                m_parts.push_back({Rules::representative(part), count});
            });
            ++count;
            return true;
        });
        // In a loop of their own, the lookups wait for memory together.
        for (Part& part : std::span(m_parts).subspan(first)) {
            if (const auto known = m_known.find(part.region.position); known != m_known.end())
                part.value = known->second;
        }
        values.resize(count);
        while (m_parts.size() > first) {
            const Part part = m_parts.back();
            m_parts.pop_back();
            values[part.option] = m_table.add(values[part.option], regionValue(part.region, part.value));
        }
        return values;
    }

    ValueTable& m_table;
    DenseMap<std::tuple_size_v<Position>, Value> m_known;
    /// A stack, which the searches under way share.
    std::vector<Part> m_parts;
};

} // namespace wythoff::gallery
