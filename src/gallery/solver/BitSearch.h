#pragma once

#include "gallery/solver/BitRules.h"
#include "gallery/solver/WideBits.h"

namespace wythoff::gallery {

/// Who wins a game on a bitboard. It remembers positions, and first tries the moves that leave the other
/// player fewest. Regions of up to `smallRegion` squares are replaced by the sum of their values, so that
/// positions which differ only there are one. In misère play values do not add, and `smallRegion` must be 0.
template <typename Rules>
class BitSearch {
public:
    using Position = typename Rules::Position;

    BitSearch(ValueTable& table, Rules rules, bool isMisere, int smallRegion)
        : m_table(table), m_rules(rules), m_values(table, rules), m_isMisere(isMisere),
          m_smallRegion(smallRegion)
    {
    }

    /// Moving first. Both throw PastLimit.
    bool wins(const Position& position, Side mover) { return search(turnOf(position, Value::Zero, mover)); }

    bool isKnownLoss(const Position& position, Side mover)
    {
        return answerTo(turnOf(position, Value::Zero, mover)) == false;
    }

private:
    static constexpr std::size_t layers = std::tuple_size_v<Position>;

    struct Turn {
        Position large;
        Value small;
        Side mover;
        int rank = 0;
    };

    static Bits squaresOf(const Position& position) { return position.front() | position.back(); }

    static std::array<std::uint64_t, layers + 1> keyOf(const Turn& turn)
    {
        std::array<std::uint64_t, layers + 1> key{};
        std::copy(turn.large.begin(), turn.large.end(), key.begin());
        key.back() = 2 * static_cast<std::uint64_t>(turn.small) + indexOf(turn.mover);
        return key;
    }

    Turn turnOf(const Position& position, Value small, Side mover)
    {
        Position large{};
        m_rules.forEachRegion(position, [&](const Position& region) {
            if (countOf(squaresOf(region)) <= m_smallRegion)
                small = m_table.add(small, m_values.valueOf(region));
            else
                std::transform(large.begin(), large.end(), region.begin(), large.begin(), std::bit_or());
        });
        if (squaresOf(large) == 0)
            return {large, small, mover};
        const Representative<Position> same = m_rules.representative(large);
        return same.isNegated ? Turn{same.position, m_table.negative(small), opposite(mover)}
                              : Turn{same.position, small, mover};
    }

    std::optional<bool> answerTo(const Turn& turn) const
    {
        if (squaresOf(turn.large) == 0)
            return m_isMisere || !m_table.winsMovingSecond(turn.small, opposite(turn.mover));
        const auto known = m_known.find(keyOf(turn));
        return known != m_known.end() ? std::optional(known->second) : std::nullopt;
    }

    bool search(const Turn& turn)
    {
        if (const std::optional<bool> answer = answerTo(turn))
            return *answer;
        const std::size_t first = m_open.size();
        m_rules.forEachOption(turn.large, turn.mover, [&](const Position& option) {
            m_open.push_back(turnOf(option, turn.small, opposite(turn.mover)));
            return true;
        });
        for (const Value option : m_table.options(turn.small, turn.mover))
            m_open.push_back({turn.large, option, opposite(turn.mover)});
        const std::span options = std::span(m_open).subspan(first);
        m_table.budget().spend(1 + static_cast<int>(options.size()));
        bool isWon = (options.empty() && m_isMisere) ||
                     std::any_of(options.begin(), options.end(),
                                 [this](const Turn& option) { return answerTo(option) == false; });
        if (!isWon) {
            for (Turn& option : options)
                option.rank = m_rules.promise(option.large, option.mover) + countOf(squaresOf(option.large));
            std::stable_sort(options.begin(), options.end(),
                             [](const Turn& one, const Turn& other) { return one.rank < other.rank; });
        }
        for (std::size_t next = first; !isWon && next < m_open.size(); ++next)
            isWon = !search(Turn(m_open[next]));
        m_open.resize(first);
        m_table.budget().hold(decltype(m_known)::bytesPerEntry);
        m_known.emplace(keyOf(turn), isWon);
        return isWon;
    }

    ValueTable& m_table;
    Rules m_rules;
    RegionValues<Rules> m_values;
    bool m_isMisere;
    int m_smallRegion;
    DenseMap<layers + 1, bool> m_known;
    /// A stack, which the searches under way share.
    std::vector<Turn> m_open;
};

} // namespace wythoff::gallery
