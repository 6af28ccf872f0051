#pragma once

#include "queen/game/Square.h"

#include <vector>

namespace wythoff {

/// Numbers written greedily, largest place first, with places U(n + 1) = a·U(n) + b·U(n − 1).
/// The allowed words of n digits, leading zeros included, are just the numbers below U(n), in their order.
class PlaceValues {
public:
    /// The places reach past numbers of this many decimal digits.
    static constexpr int mostDigits = 1100;

    /// Binary first, then Fibonacci's.
    static const std::vector<PlaceValues>& all();
    static const PlaceValues& binary() { return all().front(); }

    int a() const { return m_a; }
    int b() const { return m_b; }
    /// How many different digits there are.
    int radix() const { return m_b == 0 ? m_a : m_a + 1; }
    /// The largest digit is followed only by one below b.
    bool allows(bool afterLargest, int digit) const { return !afterLargest || m_b == 0 || digit < m_b; }

    const BigInt& place(int index) const { return m_places.at(index); }
    int lengthOf(const BigInt& number) const;
    std::vector<int> digits(BigInt number, int length) const;

    /// A square is a word whose letters are pairs of digits: x's times radix(), plus y's.
    std::vector<int> wordOf(const Square& square) const;
    Square squareOf(const std::vector<int>& word) const;

private:
    PlaceValues(int a, int b);

    int m_a;
    int m_b;
    std::vector<BigInt> m_places;
};

} // namespace wythoff
