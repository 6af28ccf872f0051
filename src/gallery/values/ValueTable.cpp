#include "gallery/values/ValueTable.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Beyond every number.
constexpr std::int64_t farCut = 4 * (Dyadic::largest + 2) * Dyadic::unitsInOne + 1;

/// With its share of the tables, and their room to grow.
constexpr std::size_t bytesPerForm = 130;

std::uint64_t pairKey(Value first, Value second)
{
    return static_cast<std::uint64_t>(first) << 32U | static_cast<std::uint64_t>(second);
}

} // namespace

ValueTable::ValueTable() : m_interned(0, OptionsHash{this}, SameOptions{this}), m_comparisons(256)
{
    number(0);
}

std::size_t ValueTable::OptionsHash::operator()(Value value) const
{
    const Form& form = table->form(value);
    std::uint64_t hash = form.optionCounts[0];
    for (int index = 0; index < form.optionCounts[0] + form.optionCounts[1]; ++index)
        hash = hash * 0x2545f4914f6cdd1dU +
               static_cast<std::uint64_t>(table->m_options[form.firstOption + index]);
    return MaskHash()(hash);
}

bool ValueTable::SameOptions::operator()(Value first, Value second) const
{
    const auto agree = [&](Side side) {
        const std::span<const Value> one = table->stored(first, side);
        const std::span<const Value> other = table->stored(second, side);
        return std::equal(one.begin(), one.end(), other.begin(), other.end());
    };
    return agree(Side::Left) && agree(Side::Right);
}

std::span<const Value> ValueTable::stored(Value value, Side side) const
{
    const Form& whole = form(value);
    return {m_options.data() + whole.firstOption + (side == Side::Left ? 0 : whole.optionCounts[0]),
            whole.optionCounts[indexOf(side)]};
}

Value ValueTable::number(Dyadic number)
{
    const auto key = static_cast<std::uint64_t>(number.units());
    if (const auto known = m_numbers.find(key); known != m_numbers.end())
        return known->second;
    m_budget.hold(bytesPerForm);
    const auto value = static_cast<Value>(m_forms.size());
    m_forms.push_back({.leftCut = 4 * number.units() - 1,
                       .rightCut = 4 * number.units() + 1,
                       .canonical = value,
                       .nimber = 0});
    return m_numbers[key] = value;
}

Value ValueTable::make(const NumberUpStar& parts)
{
    if (parts.nimber > INT8_MAX || std::abs(parts.ups) > greatestDepth)
        throw PastLimit(PastLimit::Cause::Depth);
    const Value base = number(parts.number);
    Options options;
    if (parts.ups == 0) {
        Value value = base;
        for (int nimber = 0; nimber < parts.nimber; ++nimber) {
            options[0].push_back(value);
            options[1].push_back(value);
            value = intern(options, false);
        }
        return value;
    }
    const int step = parts.ups > 0 ? 1 : -1;
    if (parts.ups == step && parts.nimber == 1)
        options = {{{base, make({parts.number, 0, 1})}, {base}}};
    else
        options = {{{base}, {make({parts.number, parts.ups - step, parts.nimber ^ 1})}}};
    if (step < 0)
        std::swap(options[0], options[1]);
    return intern(options, false);
}

std::array<std::int64_t, 2> ValueTable::cutsOf(const Options& options) const
{
    std::array<std::int64_t, 2> cuts{-farCut, farCut};
    for (const Value option : options[0])
        cuts[0] = std::max(cuts[0], form(option).rightCut);
    for (const Value option : options[1])
        cuts[1] = std::min(cuts[1], form(option).leftCut);
    return cuts;
}

Value ValueTable::make(Options options)
{
    const std::array<std::int64_t, 2> cuts = cutsOf(options);
    if (cuts[0] < cuts[1])
        return number(Dyadic::simplestBetween(cuts[0], cuts[1]));
    dropDominated(options[0], Side::Left);
    dropDominated(options[1], Side::Right);
    return intern(options, true);
}

void ValueTable::dropDominated(std::vector<Value>& options, Side side)
{
    const bool isLeft = side == Side::Left;
    const auto isNoBetter = [&](Value first, Value second) {
        return isLeft ? isAtMost(first, second) : isAtMost(second, first);
    };
    // With the most promising first, an option is seldom kept and then dropped.
    const auto promise = [&](Value option) { return form(option).leftCut / 2 + form(option).rightCut / 2; };
    std::sort(options.begin(), options.end(), [&](Value one, Value other) {
        return isLeft ? promise(one) > promise(other) : promise(one) < promise(other);
    });
    auto kept = options.begin();
    for (const Value option : options) {
        m_budget.spend(static_cast<int>(kept - options.begin()));
        if (std::any_of(options.begin(), kept, [&](Value other) { return isNoBetter(option, other); }))
            continue;
        kept = std::remove_if(options.begin(), kept, [&](Value other) { return isNoBetter(other, option); });
        *kept++ = option;
    }
    options.erase(kept, options.end());
}

// The game is no number, so whatever reversing through a number would add is dominated.
bool ValueTable::bypassReversible(Options& options, Value game)
{
    bool changed = false;
    for (const Side side : {Side::Left, Side::Right}) {
        std::vector<Value>& list = options.at(indexOf(side));
        for (std::size_t index = 0; index < list.size();) {
            const std::span<const Value> replies = stored(list[index], opposite(side));
            const auto reversing = std::find_if(replies.begin(), replies.end(), [&](Value reply) {
                return side == Side::Left ? isAtMost(reply, game) : isAtMost(game, reply);
            });
            if (reversing == replies.end()) {
                ++index;
                continue;
            }
            changed = true;
            list[index] = list.back();
            list.pop_back();
            for (const Value option : stored(*reversing, side)) {
                if (std::find(list.begin(), list.end(), option) == list.end())
                    list.push_back(option);
            }
        }
    }
    return changed;
}

Value ValueTable::intern(Options& options, bool mayReverse)
{
    const auto value = static_cast<Value>(m_forms.size());
    const std::array<std::int64_t, 2> cuts = cutsOf(options);
    Form added{cuts[0], cuts[1], static_cast<std::uint32_t>(m_options.size())};
    for (const int side : {0, 1}) {
        if (options.at(side).size() > UINT16_MAX)
            throw PastLimit(PastLimit::Cause::Length);
        std::sort(options.at(side).begin(), options.at(side).end());
        added.optionCounts.at(side) = static_cast<std::uint16_t>(options.at(side).size());
        for (const Value option : options.at(side)) {
            m_options.push_back(option);
            added.depth = std::max<std::uint8_t>(added.depth, form(option).depth + 1);
        }
    }
    m_forms.push_back(added);
    if (const auto known = m_interned.find(value); known != m_interned.end()) {
        m_forms.pop_back();
        m_options.resize(added.firstOption);
        m_budget.spend(added.optionCounts[0] + 1);
        return form(*known).canonical;
    }
    m_budget.hold(bytesPerForm + 2 * sizeof(Value) * (m_options.size() - added.firstOption));
    if (added.depth > greatestDepth)
        throw PastLimit(PastLimit::Cause::Depth);
    if (m_forms.size() > 4 * m_comparisons.size())
        m_comparisons.assign(4 * m_comparisons.size(), 0);
    const Value canonical = mayReverse && bypassReversible(options, value) ? make(std::move(options)) : value;
    m_forms[static_cast<std::size_t>(value)].canonical = canonical;
    if (canonical == value)
        recogniseNumberUpStar(value);
    m_interned.insert(value);
    return canonical;
}

void ValueTable::recogniseNumberUpStar(Value value)
{
    Form& whole = m_forms[static_cast<std::size_t>(value)];
    // Those of the same stops as the game, which are then equal.
    const auto isSimple = [&](Value option) {
        return form(option).nimber >= 0 && stop(option, Side::Left) == stop(value, Side::Left) &&
               stop(option, Side::Left) == stop(value, Side::Right);
    };
    const std::span<const Value> all(m_options.data() + whole.firstOption,
                                     whole.optionCounts[0] + whole.optionCounts[1]);
    if (whole.leftCut - whole.rightCut > 2 || !std::all_of(all.begin(), all.end(), isSimple))
        return;
    const auto areFirstNimbers = [&](std::span<const Value> list) {
        return list.size() <= INT8_MAX && std::all_of(list.begin(), list.end(), [&](Value option) {
                   return form(option).ups == 0 && form(option).nimber < std::ssize(list);
               });
    };
    for (const Side side : {Side::Left, Side::Right}) {
        const int step = side == Side::Left ? 1 : -1;
        const std::span<const Value> own = stored(value, side);
        const std::span<const Value> other = stored(value, opposite(side));
        if (!areFirstNimbers(own))
            continue;
        if (own.size() == other.size() && areFirstNimbers(other)) {
            whole.nimber = static_cast<std::int8_t>(own.size());
        } else if (own.size() == 2 && other.size() == 1 && isNumber(other[0])) {
            whole.ups = static_cast<std::int16_t>(step);
            whole.nimber = 1;
        } else if (own.size() == 1 && other.size() == 1 && form(other[0]).ups * step >= 0) {
            whole.ups = static_cast<std::int16_t>(form(other[0]).ups + step);
            whole.nimber = static_cast<std::int8_t>(form(other[0]).nimber ^ 1);
        }
    }
}

Value ValueTable::add(Value first, Value second)
{
    if (first == Value::Zero || second == Value::Zero)
        return first == Value::Zero ? second : first;
    const PackedMasks<1> key({pairKey(std::min(first, second), std::max(first, second))});
    m_budget.spend();
    if (const auto known = m_sums.find(key); known != m_sums.end())
        return known->second;
    m_budget.hold(decltype(m_sums)::bytesPerEntry);
    Value sum{};
    const std::optional<NumberUpStar> one = asNumberUpStar(first);
    const std::optional<NumberUpStar> other = asNumberUpStar(second);
    if (one && other) {
        sum = make({one->number + other->number, one->ups + other->ups, one->nimber ^ other->nimber});
    } else {
        // Nobody need move in a number, and adding one keeps a form canonical.
        Options options;
        for (const Side side : {Side::Left, Side::Right}) {
            std::vector<Value>& list = options.at(indexOf(side));
            const std::size_t count = stored(first, side).size();
            list.resize(count + stored(second, side).size());
            for (std::size_t index = 0; index < list.size(); ++index) // Adding may move what is stored.
                list[index] = index < count ? add(stored(first, side)[index], second)
                                            : add(first, stored(second, side)[index - count]);
        }
        sum = isNumber(first) || isNumber(second) ? intern(options, false) : make(std::move(options));
    }
    return m_sums[key] = sum;
}

Value ValueTable::negative(Value value)
{
    const auto index = static_cast<std::size_t>(value);
    if (index < m_negatives.size() && m_negatives[index] != Value::Zero)
        return m_negatives[index];
    Value result{};
    if (isNumber(value)) {
        result = number(-stop(value, Side::Left));
    } else {
        Options swapped{options(value, Side::Right), options(value, Side::Left)};
        for (std::vector<Value>& list : swapped)
            std::transform(list.begin(), list.end(), list.begin(),
                           [this](Value option) { return negative(option); });
        result = intern(swapped, false);
    }
    m_negatives.resize(m_forms.size());
    m_negatives[static_cast<std::size_t>(result)] = value;
    return m_negatives[index] = result;
}

inline std::optional<bool> ValueTable::compareCuts(Value low, Value high) const
{
    const Form& one = form(low);
    const Form& other = form(high);
    if (one.leftCut > other.leftCut || one.rightCut > other.rightCut)
        return false;
    if (one.leftCut < other.rightCut || low == high)
        return true;
    return std::nullopt;
}

bool ValueTable::isAtMost(Value low, Value high)
{
    const std::optional<bool> answer = compareCuts(low, high);
    return answer ? *answer : compareOptions(low, high);
}

// Neither is a number, or the cuts would have decided.
bool ValueTable::compareOptions(Value game, Value bound)
{
    const std::uint64_t key = pairKey(game, bound) << 1U;
    std::uint64_t& slot = m_comparisons[MaskHash()(key) & (m_comparisons.size() - 1)];
    if ((slot | 1U) == (key | 1U))
        return (slot & 1U) != 0;
    const std::span<const Value> lefts = stored(game, Side::Left);
    const std::span<const Value> rights = stored(bound, Side::Right);
    m_budget.spend();
    const bool answer =
        std::none_of(lefts.begin(), lefts.end(), [&](Value option) { return isAtMost(bound, option); }) &&
        std::none_of(rights.begin(), rights.end(), [&](Value option) { return isAtMost(option, game); });
    slot = key | (answer ? 1U : 0U);
    return answer;
}

bool ValueTable::winsMovingSecond(Value value, Side side) const
{
    return side == Side::Left ? form(value).rightCut > 0 : form(value).leftCut < 0;
}

Outcome ValueTable::outcome(Value value) const
{
    return outcomeOf(!winsMovingSecond(value, Side::Right), !winsMovingSecond(value, Side::Left));
}

std::vector<Value> ValueTable::options(Value value, Side side)
{
    if (!isNumber(value))
        return {stored(value, side).begin(), stored(value, side).end()};
    const Dyadic whole = stop(value, side);
    const Dyadic step(side == Side::Left ? -1 : 1, whole.exponent());
    if (whole.exponent() == 0 && winsMovingSecond(value, opposite(side)))
        return {};
    return {number(whole + step)};
}

Dyadic ValueTable::stop(Value value, Side side) const
{
    return Dyadic::ofUnits(((side == Side::Left ? form(value).leftCut : form(value).rightCut) + 1) >> 2);
}

std::optional<NumberUpStar> ValueTable::asNumberUpStar(Value value) const
{
    if (form(value).nimber < 0)
        return std::nullopt;
    return NumberUpStar{stop(value, Side::Left), form(value).ups, form(value).nimber};
}

} // namespace wythoff::gallery
