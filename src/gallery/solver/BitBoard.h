#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace wythoff::gallery {

/// Squares of an 8 × 8 board: bit 8 · row + column.
using Bits = std::uint64_t;

namespace bits {

constexpr int side = 8;
constexpr Bits firstColumn = 0x0101010101010101U;

constexpr Bits east(Bits squares)
{
    return squares << 1U & ~firstColumn;
}
constexpr Bits west(Bits squares)
{
    return (squares & ~firstColumn) >> 1U;
}
constexpr Bits south(Bits squares)
{
    return squares << 8U;
}
constexpr Bits north(Bits squares)
{
    return squares >> 8U;
}
constexpr Bits lowest(Bits squares)
{
    return squares & (~squares + 1);
}

/// With the squares that share a side with one.
constexpr Bits withSides(Bits squares)
{
    return squares | east(squares) | west(squares) | south(squares) | north(squares);
}

/// With those that share a side or a corner.
constexpr Bits withCorners(Bits squares)
{
    const Bits wide = squares | east(squares) | west(squares);
    return wide | south(wide) | north(wide);
}

/// The region of the seed.
template <Bits (*Grow)(Bits)>
Bits flooded(Bits seed, Bits within)
{
    for (Bits before = 0; seed != before;) {
        before = seed;
        seed = Grow(Grow(seed) & within) & within;
    }
    return seed;
}

/// Exchanges the bits of the mask with those that lie that far above them.
constexpr Bits exchanged(Bits squares, Bits mask, unsigned distance)
{
    const Bits differing = (squares ^ squares >> distance) & mask;
    return squares ^ differing ^ differing << distance;
}

constexpr Bits mirrored(Bits squares)
{
    return exchanged(exchanged(exchanged(squares, 0x5555555555555555U, 1), 0x3333333333333333U, 2),
                     0x0f0f0f0f0f0f0f0fU, 4);
}

// Compilers make one instruction of this.
constexpr Bits upsideDown(Bits squares)
{
    squares = (squares & 0x00ff00ff00ff00ffU) << 8U | (squares >> 8U & 0x00ff00ff00ff00ffU);
    squares = (squares & 0x0000ffff0000ffffU) << 16U | (squares >> 16U & 0x0000ffff0000ffffU);
    return squares << 32U | squares >> 32U;
}

constexpr Bits transposed(Bits squares)
{
    return exchanged(exchanged(exchanged(squares, 0x00aa00aa00aa00aaU, 7), 0x0000cccc0000ccccU, 14),
                     0x00000000f0f0f0f0U, 28);
}

/// The least of a picture's four flips, each moved into the corner. The picture is not empty.
template <std::size_t Count>
std::array<Bits, Count> leastFlip(const std::array<Bits, Count>& layers)
{
    const Bits all = layers.front() | layers.back();
    Bits columns = all | all >> 32U;
    columns |= columns >> 16U;
    const auto row = static_cast<std::uint8_t>(columns | columns >> 8U);
    const int top = std::countr_zero(all) & ~7;
    const int bottom = std::countl_zero(all) & ~7;
    std::array<std::array<Bits, Count>, 4> flips{};
    for (std::size_t layer = 0; layer < Count; ++layer) {
        const Bits straight = layers[layer] >> std::countr_zero(row);
        const Bits mirror = mirrored(layers[layer]) >> std::countl_zero(row);
        flips[0][layer] = straight >> top;
        flips[1][layer] = mirror >> top;
        flips[2][layer] = upsideDown(straight) >> bottom;
        flips[3][layer] = upsideDown(mirror) >> bottom;
    }
    if constexpr (Count == 1)
        return {std::min(std::min(flips[0][0], flips[1][0]), std::min(flips[2][0], flips[3][0]))};
    else
        return std::min(std::min(flips[0], flips[1]), std::min(flips[2], flips[3]));
}

} // namespace bits

} // namespace wythoff::gallery
