#include "queen/solver/proof/NumberedPairs.h"

#include "queen/game/automata/Comparisons.h"

#include <algorithm>
#include <set>
#include <utility>

namespace wythoff {

namespace {

/// More would not fit the places, and such columns are as good as endless.
constexpr int mostSpareDigits = 30;

/// The states after one more digit of x, whatever that of y.
std::set<int> statesAfter(const Automaton& automaton, const std::set<int>& states, int digitOfX, int radix)
{
    std::set<int> later;
    for (const int state : states) {
        for (int digit = 0; digit < radix; ++digit)
            later.insert(automaton.next(state, digitOfX * radix + digit));
    }
    later.erase(Automaton::dead);
    return later;
}

/// By how many digits a row can be longer than its column, and the states that lead on from the longest.
std::pair<int, std::set<int>> longestRows(const Automaton& automaton, int radix)
{
    std::set<int> states;
    for (int digit = 1; digit < radix; ++digit)
        states.insert(automaton.next(automaton.start, digit));
    states.erase(Automaton::dead);
    int spare = 0;
    for (; !states.empty() && spare < mostSpareDigits; ++spare)
        states = statesAfter(automaton, states, 0, radix);
    return {spare, states};
}

/// The first column that those states can go on to, after any more zeros; but no later than a small one.
int firstColumnFrom(const Automaton& automaton, std::set<int> states, const PlaceValues& places)
{
    constexpr int lastTried = 1024;
    for (std::size_t count = 0; std::exchange(count, states.size()) != states.size();)
        states.merge(statesAfter(automaton, states, 0, places.radix()));
    for (int x = 0; x < lastTried; ++x) {
        std::set<int> reached = states;
        for (const int digit : places.digits(x, places.lengthOf(x)))
            reached = statesAfter(automaton, reached, digit, places.radix());
        if (std::any_of(reached.begin(), reached.end(),
                        [&](int state) { return automaton.accepting[state] != 0; }))
            return x;
    }
    return lastTried;
}

} // namespace

NumberedPairs::NumberedPairs(const Automaton& squares, const PlaceValues& places, Budget& budget)
    : m_places(places)
{
    constexpr auto positive = LinearComparison::Kind::Positive;
    Automaton upper = restricted(squares, LinearComparison{positive, {-1, 1, 0, 0}, 1}, places, budget);
    if (const std::set<int> endless = longestRows(upper, places.radix()).second; !endless.empty()) {
        const int column = firstColumnFrom(upper, endless, places);
        upper = restricted(upper, LinearComparison{positive, {-1, 0, 0, 0}, column}, places, budget);
        m_columns = column;
    }
    m_spare = longestRows(upper, places.radix()).first;
    m_language.emplace(std::move(upper), places);
    // Where pairs are scarce, one with a number of 1,000 digits would lie beyond all places, or be missing.
    if (!m_columns && (before(powerOfTen(30)) < powerOfTen(26) || before(powerOfTen(60)) < powerOfTen(56)))
        m_columns = powerOfTen(1001);
}

std::pair<Region, BigInt> NumberedPairs::regionOf(const BigInt& first, int count) const
{
    const std::pair<BigInt, BigInt> start = m_language->columnOf(first, m_spare);
    const BigInt last = count == 1 ? start.first : m_language->columnOf(first + count - 1, m_spare).first;
    return {{{start.first, 0}, {last, m_places.place(m_places.lengthOf(last) + m_spare) - 1}}, start.second};
}

std::vector<Square> NumberedPairs::pairs(const BigInt& first, int count) const
{
    constexpr int longestListedColumn = 4096;
    std::vector<Square> squares;
    if (count <= 0)
        return squares;
    auto [region, passed] = regionOf(first, count);
    if (before(region.high.x + 1) - first + passed <= count + longestListedColumn) {
        squares = m_language->walkTo(region.high.y).squaresIn(region);
        return {squares.begin() + toMachine(passed), squares.begin() + toMachine(passed) + count};
    }
    for (int index = 0; index < count; ++index) {
        const std::pair<BigInt, BigInt> place = m_language->columnOf(first + index, m_spare);
        squares.push_back({place.first, m_language->walkTo(region.high.y).rowAt(place.first, place.second)});
    }
    return squares;
}

bool NumberedPairs::machinePairs(std::int64_t first, std::span<Cell> out) const
{
    if (out.empty())
        return true;
    const auto [region, passed] = regionOf(big(first), static_cast<int>(out.size()));
    if (!fitsMachine(8 * region.high.y) ||
        before(region.high.x + 1) - big(first) + passed > big(2 * std::ssize(out) + 4096))
        return false;
    const std::vector<Cell> cells = m_language->walkTo(region.high.y).cellsIn(region);
    std::copy_n(cells.begin() + toMachine(passed), out.size(), out.begin());
    return true;
}

// With β the limit, U(n) is c·βⁿ and a part that dies away. So y − σ·x is c times the word's value in base β,
// with digits dy − σ·dx, and a bounded rest. If each state with endlessly many words is reached with just one
// such value, the values are finitely many; and from the other states only a bounded number of letters
// follow.
bool NumberedPairs::followLine(bool isSteep) const
{
    using Value = std::array<std::int64_t, 2>; // p + q·β, exactly
    constexpr std::int64_t largest = 1'000'000'000'000;
    const Automaton& automaton = m_language->automaton();
    if (m_columns || (isSteep && m_places.b() == 0))
        return false;
    std::vector<char> isEndless(automaton.size(), 1);
    isEndless[Automaton::dead] = 0;
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (int state = 1; state < automaton.size(); ++state) {
            const auto row = automaton.table.begin() + static_cast<std::ptrdiff_t>(state) * automaton.letters;
            if (std::none_of(row, row + automaton.letters, [&](int next) { return isEndless[next] != 0; }))
                hasChanged = std::exchange(isEndless[state], 0) != 0 || hasChanged;
        }
    }
    std::vector<std::optional<Value>> values(automaton.size());
    values[automaton.start] = {0, 0};
    // States are numbered as a search from the start finds them, so each has its value before its turn.
    for (int entry = automaton.letters; entry < std::ssize(automaton.table); ++entry) {
        const int next = automaton.table[entry];
        if (isEndless[next] == 0)
            continue;
        const Value from = values[entry / automaton.letters].value();
        const int dx = entry % automaton.letters / m_places.radix();
        const int dy = entry % m_places.radix();
        Value value = m_places.b() == 0 ? Value{m_places.a() * from[0], 0}
                                        : Value{m_places.b() * from[1], from[0] + m_places.a() * from[1]};
        value[0] += dy;
        value.at(isSteep ? 1 : 0) -= dx;
        if (values[next].value_or(value) != value || std::abs(value[0]) + std::abs(value[1]) > largest)
            return false;
        values[next] = value;
    }
    return true;
}

} // namespace wythoff
