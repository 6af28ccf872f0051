#include "queen/game/automata/Comparisons.h"

#include <algorithm>
#include <utility>

namespace wythoff {

namespace {

/// The digit of that number in a letter of that many numbers.
int digitIn(int letter, int number, int numbers, int radix)
{
    for (int later = number + 1; later < numbers; ++later)
        letter /= radix;
    return letter % radix;
}

Automaton allowedWords(int numbers, const PlaceValues& places, Budget& budget)
{
    using Largest = std::array<int, 4>; // Whether each number's last digit was the largest.
    const int radix = places.radix();
    const auto next = [&](Largest state, int letter) -> std::optional<Largest> {
        for (int number = 0; number < numbers; ++number) {
            const int digit = digitIn(letter, number, numbers, radix);
            if (!places.allows(state.at(number) != 0, digit))
                return std::nullopt;
            state.at(number) = digit == radix - 1 ? 1 : 0;
        }
        return state;
    };
    const int letters = numbers == 2 ? radix * radix : radix * radix * radix * radix;
    return explored(
        letters, Largest{}, next, [](const Largest&) { return true; }, budget);
}

/// Follows a comparison's sum digit by digit. With n digits still to come, those so far are worth
/// p·U(n + 1) + q·U(n).
class RunningSum {
public:
    RunningSum(const LinearComparison& comparison, const PlaceValues& places)
        : m_comparison(comparison), m_a(places.a()), m_b(places.b()), m_second(toMachine(places.place(1))),
          m_third(toMachine(places.place(2)))
    {
        for (const std::int64_t factor : comparison.factors)
            (factor > 0 ? m_positive : m_negative) += std::abs(factor);
    }

    /// `added` is the sum of the next digits, each times its factor.
    void read(std::int64_t& p, std::int64_t& q, std::int64_t added) const
    {
        const std::int64_t before = std::exchange(p, m_a * p + q);
        q = m_b * before + added;
        if (m_comparison.kind == LinearComparison::Kind::Multiple) {
            p = reduced(p);
            q = reduced(q);
        }
    }

    /// If no more digits come.
    bool holds(std::int64_t p, std::int64_t q) const
    {
        using enum LinearComparison::Kind;
        const std::int64_t sum = p * m_second + q + m_comparison.constant;
        const LinearComparison::Kind kind = m_comparison.kind;
        return kind == Positive   ? sum > 0
               : kind == Multiple ? reduced(sum) == 0
                                  : (sum == 0) == (kind == Zero);
    }

    /// Whatever digits come, and however many. No value while they may still matter.
    std::optional<bool> verdict(std::int64_t p, std::int64_t q) const
    {
        using enum LinearComparison::Kind;
        const LinearComparison::Kind kind = m_comparison.kind;
        if (kind == Multiple)
            return std::nullopt;
        if (staysPositive(p, q, m_negative, m_comparison.constant))
            return kind != Zero;
        if (staysPositive(-p, -q, m_positive, (kind == Positive ? 1 : 0) - m_comparison.constant))
            return kind == NotZero;
        return std::nullopt;
    }

private:
    std::int64_t reduced(std::int64_t number) const
    {
        return (number % m_comparison.modulus + m_comparison.modulus) % m_comparison.modulus;
    }

    // A number's last n digits are worth at most U(n) − 1. So the whole sum is at least
    // g(n) + falling + constant, where g(n) = p·U(n + 1) + (q − falling)·U(n). This g obeys the places' own
    // recurrence, with a ≥ 1 and b ≥ 0. So if g(0) and g(1) reach a bound that is not negative, every g(n)
    // does.
    bool staysPositive(std::int64_t p, std::int64_t q, std::int64_t falling, std::int64_t constant) const
    {
        const std::int64_t bound = std::max<std::int64_t>(0, 1 - falling - constant);
        return p * m_second + (q - falling) >= bound && p * m_third + (q - falling) * m_second >= bound;
    }

    LinearComparison m_comparison;
    std::int64_t m_a;
    std::int64_t m_b;
    /// U(1) and U(2). U(0) is 1.
    std::int64_t m_second;
    std::int64_t m_third;
    /// The sums of the factors of each sign, both as positive numbers.
    std::int64_t m_positive = 0;
    std::int64_t m_negative = 0;
};

} // namespace

Automaton allSquares(const PlaceValues& places, Budget& budget)
{
    return allowedWords(2, places, budget);
}

Automaton allMoves(const PlaceValues& places, Budget& budget)
{
    using enum LinearComparison::Kind;
    const Clause takesSome{
        {Positive, {1, 0, -1, 0}, 1}, {Positive, {0, 1, 0, -1}, 1}, {Positive, {1, 1, -1, -1}}};
    return restricted(allowedWords(4, places, budget), Alternatives{takesSome}, places, budget);
}

Automaton restricted(const Automaton& automaton, const LinearComparison& comparison,
                     const PlaceValues& places, Budget& budget)
{
    // The automaton's state; 1 once the comparison is sure to hold; p; q.
    using State = std::array<std::int64_t, 4>;
    const int radix = places.radix();
    const int numbers = automaton.letters == radix * radix ? 2 : 4;
    std::vector<std::int64_t> added(automaton.letters);
    for (int letter = 0; letter < automaton.letters; ++letter) {
        for (int number = 0; number < numbers; ++number)
            added[letter] += comparison.factors.at(number) * digitIn(letter, number, numbers, radix);
    }
    const RunningSum sum(comparison, places);
    const auto next = [&](State state, int letter) -> std::optional<State> {
        state[0] = automaton.next(static_cast<int>(state[0]), letter);
        if (state[0] == Automaton::dead)
            return std::nullopt;
        if (state[1] != 0)
            return state;
        sum.read(state[2], state[3], added[letter]);
        const std::optional<bool> verdict = sum.verdict(state[2], state[3]);
        if (verdict == false)
            return std::nullopt;
        return verdict ? State{state[0], 1, 0, 0} : state;
    };
    const auto accepts = [&](const State& state) {
        return automaton.accepting[state[0]] != 0 && (state[1] != 0 || sum.holds(state[2], state[3]));
    };
    return explored(automaton.letters, State{automaton.start, 0, 0, 0}, next, accepts, budget);
}

Automaton restricted(const Automaton& automaton, const Alternatives& alternatives, const PlaceValues& places,
                     Budget& budget)
{
    Automaton all{automaton.letters, Automaton::dead, std::vector<int>(automaton.letters), {0}};
    for (Clause clause : alternatives) {
        // An equation rules out the most, and so keeps what follows small.
        std::stable_partition(clause.begin(), clause.end(), [](const LinearComparison& comparison) {
            return comparison.kind == LinearComparison::Kind::Zero;
        });
        Automaton part = automaton;
        for (const LinearComparison& comparison : clause)
            part = restricted(part, comparison, places, budget);
        all = all.isEmpty() ? std::move(part) : joined(all, Joining::Either, part, budget);
    }
    return all;
}

} // namespace wythoff
