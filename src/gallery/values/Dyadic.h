#pragma once

#include <cstdint>
#include <string>

namespace wythoff::gallery {

/// A fraction whose denominator is a power of 2. It is exact: a result that does not fit throws PastLimit.
class Dyadic {
public:
    static constexpr int fractionBits = 28;
    static constexpr std::int64_t unitsInOne = std::int64_t{1} << fractionBits;
    static constexpr std::int64_t largest = 4'000'000'000;

    Dyadic() = default;
    /// numerator / 2^exponent
    Dyadic(std::int64_t numerator, int exponent = 0);
    static Dyadic ofUnits(std::int64_t units);
    /// The one of the earliest birthday. The bounds count quarters of a unit, and are odd: each lies just
    /// beside a number.
    static Dyadic simplestBetween(std::int64_t low, std::int64_t high);

    std::int64_t units() const { return m_units; }
    /// Of the denominator, in lowest terms.
    int exponent() const;
    std::int64_t numerator() const { return m_units / (unitsInOne >> exponent()); }
    /// "-5/4"
    std::string text() const;
    /// For drawing only.
    double toDouble() const { return static_cast<double>(m_units) / unitsInOne; }

    Dyadic half() const;
    Dyadic operator-() const { return ofUnits(-m_units); }
    Dyadic operator+(Dyadic other) const { return ofUnits(m_units + other.m_units); }
    Dyadic operator-(Dyadic other) const { return ofUnits(m_units - other.m_units); }
    bool operator==(const Dyadic& other) const = default;
    bool operator<(Dyadic other) const { return m_units < other.m_units; }

private:
    std::int64_t m_units = 0;
};

} // namespace wythoff::gallery
