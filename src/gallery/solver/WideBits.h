#pragma once

#include <bit>
#include <cstdint>

namespace wythoff::gallery {

/// An unsigned number of 128 bits, as far as a bitboard needs one. Not every compiler has its own.
struct WideBits {
    constexpr WideBits(std::uint64_t lowHalf = 0, std::uint64_t highHalf = 0) : low(lowHalf), high(highHalf)
    {
    }

    constexpr WideBits operator~() const { return {~low, ~high}; }
    constexpr WideBits operator&(const WideBits& other) const { return {low & other.low, high & other.high}; }
    constexpr WideBits operator|(const WideBits& other) const { return {low | other.low, high | other.high}; }
    constexpr WideBits operator^(const WideBits& other) const { return {low ^ other.low, high ^ other.high}; }

    constexpr WideBits operator+(const WideBits& other) const
    {
        return {low + other.low, high + other.high + (low + other.low < low ? 1 : 0)};
    }

    /// Both by less than 128.
    constexpr WideBits operator<<(unsigned count) const
    {
        return count < 64 ? WideBits(low << count, high << count | low >> 1U >> (63 - count))
                          : WideBits(0, low << (count - 64));
    }
    constexpr WideBits operator>>(unsigned count) const
    {
        return count < 64 ? WideBits(low >> count | high << 1U << (63 - count), high >> count)
                          : WideBits(high >> (count - 64));
    }

    bool operator==(const WideBits& other) const = default;
    constexpr bool operator<(const WideBits& other) const
    {
        return low != other.low ? low < other.low : high < other.high;
    }

    std::uint64_t low;
    std::uint64_t high;
};

constexpr int countOf(std::uint64_t bits)
{
    return std::popcount(bits);
}
constexpr int countOf(const WideBits& bits)
{
    return std::popcount(bits.low) + std::popcount(bits.high);
}

template <typename Squares>
constexpr Squares withoutFirst(const Squares& bits)
{
    return bits & (bits + ~Squares(0));
}

/// The index of the lowest bit that is set.
constexpr unsigned firstOf(std::uint64_t bits)
{
    return std::countr_zero(bits);
}
constexpr unsigned firstOf(const WideBits& bits)
{
    return bits.low != 0 ? firstOf(bits.low) : 64 + firstOf(bits.high);
}

} // namespace wythoff::gallery
