#pragma once

#include "common/math/BigInt.h"

#include <string>
#include <vector>

namespace wythoff {

/// A positional system whose place values obey the Fibonacci recurrence. Digits are 0 and 1.
class Numeration {
public:
    /// Places 1, 2, 3, 5, 8, …
    static Numeration fibonacci() { return {1, 2}; }
    /// Places 2, 1, 3, 4, 7, …
    static Numeration lucas() { return {2, 1}; }

    std::vector<BigInt> places(std::size_t count) const;
    /// The greedy digits, highest place first; "0" for zero.
    std::string digits(BigInt value) const;
    BigInt value(const std::string& digits) const;

private:
    Numeration(int first, int second) : m_first(first), m_second(second) {}

    int m_first;
    int m_second;
};

/// Of digits that hold a 1.
int trailingZeros(const std::string& digits);

} // namespace wythoff
