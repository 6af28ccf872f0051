#include "queen/solver/proof/SquareLanguage.h"

#include <algorithm>
#include <map>
#include <utility>

namespace wythoff {

SquareLanguage::SquareLanguage(Automaton automaton, const PlaceValues& places)
    : m_automaton(std::move(automaton)), m_places(places),
      m_kinds(m_automaton.accepting.begin(), m_automaton.accepting.end())
{
    const int size = m_automaton.size();
    const int longest = places.lengthOf(powerOfTen(PlaceValues::mostDigits));
    std::map<std::vector<bool>, int> seen;
    std::vector<bool> live(m_automaton.accepting.begin(), m_automaton.accepting.end());
    while (std::ssize(m_goesOn) <= longest && seen.try_emplace(live, m_goesOn.size()).second) {
        const std::vector<bool>& later = m_goesOn.emplace_back(std::exchange(live, std::vector<bool>(size)));
        for (int entry = 0; entry < size * m_automaton.letters; ++entry) {
            if (later[m_automaton.table[entry]])
                live[entry / m_automaton.letters] = true;
        }
    }
    m_cycleStart = seen[live];

    for (std::size_t count = 0;;) {
        std::map<std::vector<int>, int> numbers;
        std::vector<int> finer(size);
        for (int state = 0; state < size; ++state) {
            std::vector<int> signature(m_automaton.letters);
            for (int letter = 0; letter < m_automaton.letters; ++letter)
                signature[letter] = m_kinds[m_automaton.next(state, letter)];
            std::sort(signature.begin(), signature.end());
            signature.push_back(m_kinds[state]);
            finer[state] = numbers.try_emplace(signature, numbers.size()).first->second;
        }
        m_kinds = std::move(finer);
        if (std::exchange(count, numbers.size()) == numbers.size())
            break;
    }
    m_counts.emplace_back(*std::max_element(m_kinds.begin(), m_kinds.end()) + 1);
    for (int state = 0; state < size; ++state)
        m_counts.front()[m_kinds[state]] = m_automaton.accepting[state] != 0 ? 1 : 0;
}

bool SquareLanguage::goesOn(int state, int left) const
{
    const int cycle = static_cast<int>(m_goesOn.size()) - m_cycleStart;
    return m_goesOn[left < m_cycleStart ? left : m_cycleStart + (left - m_cycleStart) % cycle][state];
}

DigitWalk SquareLanguage::walkTo(const BigInt& largest) const
{
    const int length = m_places.lengthOf(largest);
    return {m_places, length, goesOn(m_automaton.start, length) ? m_automaton.start : -1,
            [this](int state, int letter, int left) {
                const int next = m_automaton.next(state, letter);
                return next != Automaton::dead && goesOn(next, left) ? next : -1;
            }};
}

SquareLanguage::Ways SquareLanguage::after(const Ways& ways, int digitOfX) const
{
    Ways later;
    for (const std::pair<int, BigInt>& way : ways) {
        for (int digit = 0; digit < m_places.radix(); ++digit) {
            const int state = m_automaton.next(way.first, digitOfX * m_places.radix() + digit);
            const auto same = std::find_if(later.begin(), later.end(),
                                           [state](const auto& each) { return each.first == state; });
            if (same != later.end())
                same->second += way.second;
            else if (state != Automaton::dead)
                later.emplace_back(state, way.second);
        }
    }
    return later;
}

BigInt SquareLanguage::countBeyond(const Ways& ways, int left) const
{
    while (std::ssize(m_counts) <= left) {
        std::vector<BigInt> counts(m_counts.back().size());
        for (int state = 0, kind = 0; state < m_automaton.size(); ++state) {
            if (m_kinds[state] != kind) // Kinds are numbered by their first states.
                continue;
            for (int letter = 0; letter < m_automaton.letters; ++letter) {
                if (const int next = m_automaton.next(state, letter); next != Automaton::dead)
                    counts[kind] += m_counts.back()[m_kinds[next]];
            }
            ++kind;
        }
        m_counts.push_back(std::move(counts));
    }
    BigInt count = 0;
    for (const std::pair<int, BigInt>& way : ways)
        count += way.second * m_counts[left][m_kinds[way.first]];
    return count;
}

BigInt SquareLanguage::countBefore(const BigInt& x, int spare) const
{
    const std::scoped_lock lock(m_mutex);
    int left = m_places.lengthOf(x) + spare;
    BigInt count = 0;
    Ways ways{{m_automaton.start, 1}};
    for (const int own : m_places.digits(x, left)) {
        --left;
        for (int digit = 0; digit < own; ++digit)
            count += countBeyond(after(ways, digit), left);
        ways = after(ways, own);
    }
    return count;
}

std::pair<BigInt, BigInt> SquareLanguage::columnOf(BigInt number, int spare) const
{
    const std::scoped_lock lock(m_mutex);
    Ways ways{{m_automaton.start, 1}};
    int length = 0;
    while (countBeyond(ways, length) <= number)
        m_places.place(++length); // It throws rather than look for ever.
    BigInt x = 0;
    for (int left = length + spare - 1; left >= 0; --left) {
        for (int digit = 0;; ++digit) {
            Ways later = after(ways, digit);
            const BigInt count = countBeyond(later, left);
            if (number < count) {
                x += digit * m_places.place(left);
                ways = std::move(later);
                break;
            }
            number -= count;
        }
    }
    return {x, number};
}

} // namespace wythoff
