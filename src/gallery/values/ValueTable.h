#pragma once

#include "common/math/Budget.h"
#include "gallery/search/MaskMap.h"
#include "gallery/values/Dyadic.h"
#include "gallery/values/Side.h"

#include <array>
#include <optional>
#include <span>
#include <tsl/robin_set.h>
#include <vector>

namespace wythoff::gallery {

/// A canonical form in a ValueTable. Two of one table are equal just if their games are.
enum class Value : std::uint32_t { Zero };

/// Left's, then Right's.
using Options = std::array<std::vector<Value>, 2>;

/// number + ups · ↑ + ∗nimber
struct NumberUpStar {
    Dyadic number = {};
    int ups = 0;
    int nimber = 0;
};

/// The values of partizan games, each stored once. For one thread. Whatever calculates may throw PastLimit.
class ValueTable {
public:
    /// In moves, until a number is reached. It bounds every recursion.
    static constexpr int greatestDepth = 200;

    ValueTable();
    ValueTable(const ValueTable&) = delete;
    ValueTable& operator=(const ValueTable&) = delete;

    Budget& budget() { return m_budget; }

    Value number(Dyadic number);
    Value make(const NumberUpStar& parts);
    /// The value of the game with those options.
    Value make(Options options);
    Value add(Value first, Value second);
    Value negative(Value value);

    bool isAtMost(Value low, Value high);
    bool winsMovingSecond(Value value, Side side) const;
    Outcome outcome(Value value) const;

    /// Of the canonical form.
    std::vector<Value> options(Value value, Side side);
    bool isNumber(Value value) const { return form(value).leftCut < form(value).rightCut; }
    /// The number that best play reaches when that side begins.
    Dyadic stop(Value value, Side side) const;
    std::optional<NumberUpStar> asNumberUpStar(Value value) const;

private:
    /// The cuts are the stops with a side, as in Conway's "On Numbers and Games": the game is at most the
    /// numbers above its left cut, and at least those below its right cut. They count quarters of a Dyadic's
    /// unit.
    struct Form {
        std::int64_t leftCut = 0;
        std::int64_t rightCut = 0;
        std::uint32_t firstOption = 0;
        /// A number has none stored: a large integer would be a deep tree.
        std::array<std::uint16_t, 2> optionCounts = {};
        /// Itself, or what it becomes once its reversible options are bypassed.
        Value canonical = Value::Zero;
        std::int16_t ups = 0;
        /// −1 unless it is a NumberUpStar.
        std::int8_t nimber = -1;
        std::uint8_t depth = 0;
    };

    struct OptionsHash {
        std::size_t operator()(Value value) const;
        const ValueTable* table;
    };

    struct SameOptions {
        bool operator()(Value first, Value second) const;
        const ValueTable* table;
    };

    const Form& form(Value value) const { return m_forms[static_cast<std::size_t>(value)]; }
    std::span<const Value> stored(Value value, Side side) const;
    std::array<std::int64_t, 2> cutsOf(const Options& options) const;
    /// What the cuts alone say of low ≤ high.
    std::optional<bool> compareCuts(Value low, Value high) const;
    bool compareOptions(Value game, Value bound);
    void dropDominated(std::vector<Value>& options, Side side);
    bool bypassReversible(Options& options, Value game);
    /// No option may be dominated.
    Value intern(Options& options, bool mayReverse);
    void recogniseNumberUpStar(Value value);

    Budget m_budget;
    std::vector<Form> m_forms;
    std::vector<Value> m_options;
    tsl::robin_set<Value, OptionsHash, SameOptions, std::allocator<Value>, true> m_interned;
    MaskMap<std::uint64_t, Value> m_numbers;
    DenseMap<1, Value> m_sums;
    /// By value; 0 where it has not been asked for.
    std::vector<Value> m_negatives;
    /// Each holds a pair and its answer, until another pair takes its slot: most are never asked again.
    std::vector<std::uint64_t> m_comparisons;
};

} // namespace wythoff::gallery
