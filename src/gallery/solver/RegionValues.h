#pragma once

#include "gallery/solver/WideBits.h"
#include "gallery/values/ValueTable.h"

#include <algorithm>
#include <climits>

namespace wythoff::gallery {

/// One position for all that are the same but for a symmetry.
template <typename Position>
struct Representative {
    Position position;
    /// Whether the symmetry exchanges the players.
    bool isNegated;
};

/// The values of a game whose positions fall into regions that add. BitRules.h has the rules.
///
/// Most options are never solved. It first takes the value of the game that has only the most promising ones.
/// Another option of Left's leaves that value as it is if Right can answer it by a move to no more than that
/// value: this is the gift horse principle of "Winning Ways". So only poor moves with good answers are
/// followed, and not all pairs of moves.
template <typename Rules>
class RegionValues {
public:
    using Position = typename Rules::Position;

    RegionValues(ValueTable& table, Rules rules) : m_table(table), m_rules(rules) {}

    /// Throws PastLimit.
    Value valueOf(const Position& position) { return sumOf(position, 64).value(); }

private:
    /// In squares. A region this small is solved with all its options.
    static constexpr int smallRegion = 8;
    static constexpr std::size_t answersTried = 4;

    /// An option that has not been solved.
    struct Unsolved {
        Position position;
        Side mover;
        /// The lower, the better for the mover.
        int rank = 0;
        /// The value that the other side's last successful answer reached.
        std::optional<Value> answer = {};
    };

    static int sizeOf(const Position& region) { return countOf(region.front() | region.back()); }

    /// No value if it would have to solve a region of more squares than that.
    std::optional<Value> sumOf(const Position& position, int mostSquares)
    {
        std::optional<Value> sum = Value::Zero;
        m_table.budget().spend(2);
        m_rules.forEachRegion(position, [&](const Position& region) {
            if (!sum)
                return;
            const Representative<Position> same = m_rules.representative(region);
            const auto known = m_known.find(same.position);
            if (known == m_known.end() && sizeOf(region) > mostSquares) {
                sum.reset();
                return;
            }
            const Value value = known != m_known.end() ? known->second : search(same.position);
            sum = m_table.add(*sum, same.isNegated ? m_table.negative(value) : value);
        });
        return sum;
    }

    Value search(const Position& region)
    {
        std::vector<Unsolved> unsolved;
        Options options{firstOptions(region, Side::Left, unsolved),
                        firstOptions(region, Side::Right, unsolved)};
        Value value = m_table.make(options);
        for (std::size_t next = 0; next < unsolved.size();) {
            if (isAnswered(unsolved[next], value)) {
                ++next;
                continue;
            }
            const Side mover = unsolved[next].mover;
            const Value option = options.at(indexOf(mover)).emplace_back(valueOf(unsolved[next].position));
            unsolved.erase(unsolved.begin() + static_cast<std::ptrdiff_t>(next));
            if (isNoBetter(value, option, mover)) { // The earlier answers may not hold for the new value.
                value = m_table.make(options);
                next = 0;
            }
        }
        m_table.budget().hold(decltype(m_known)::bytesPerEntry);
        m_known.emplace(region, value);
        return value;
    }

    /// Those that are known, cheap or the most promising. It adds the others to `unsolved`.
    std::vector<Value> firstOptions(const Position& region, Side side, std::vector<Unsolved>& unsolved)
    {
        std::vector<Value> values;
        if (const std::optional<int> ideal = m_rules.idealOption(region, side)) {
            m_rules.forEachOption(region, side, [&](const Position& option) {
                return values.emplace_back(valueOf(option)) != m_table.number(*ideal);
            });
            return values;
        }
        int best = INT_MAX;
        m_rules.forEachOption(region, side, [&](const Position& option) {
            const int rank = sizeOf(region) > smallRegion ? m_rules.promise(option, opposite(side)) : 0;
            best = std::min(best, rank);
            if (const std::optional<Value> value = sumOf(option, smallRegion))
                values.push_back(*value);
            else
                unsolved.push_back({option, side, rank});
            return true;
        });
        std::erase_if(unsolved, [&](const Unsolved& option) {
            if (option.mover != side || option.rank > best)
                return false;
            values.push_back(valueOf(option.position));
            return true;
        });
        return values;
    }

    bool isNoBetter(Value value, Value other, Side side)
    {
        return side == Side::Left ? m_table.isAtMost(value, other) : m_table.isAtMost(other, value);
    }

    bool isAnswered(Unsolved& option, Value value)
    {
        if (option.answer && isNoBetter(*option.answer, value, option.mover))
            return true;
        std::vector<std::pair<int, Position>> answers;
        m_rules.forEachOption(option.position, opposite(option.mover), [&](const Position& answer) {
            answers.emplace_back(m_rules.promise(answer, option.mover), answer);
            return true;
        });
        m_table.budget().spend(static_cast<int>(answers.size()));
        const auto end =
            answers.begin() + static_cast<std::ptrdiff_t>(std::min(answersTried, answers.size()));
        std::partial_sort(answers.begin(), end, answers.end());
        return std::any_of(answers.begin(), end, [&](const auto& answer) {
            option.answer = valueOf(answer.second);
            return isNoBetter(*option.answer, value, option.mover);
        });
    }

    ValueTable& m_table;
    Rules m_rules;
    DenseMap<std::tuple_size_v<Position>, Value> m_known;
};

} // namespace wythoff::gallery
