#pragma once

#include "gallery/solver/Cells.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

namespace wythoff::gallery {

/// Squares of a Frame.
using Bits = std::uint64_t;

constexpr Bits lowest(Bits squares)
{
    return squares & (~squares + 1);
}

/// A board of 8 × 8, 4 × 16 or 2 × 32 squares. A square is bit width · row + column.
class Frame {
public:
    static constexpr std::array<unsigned, 3> widths{8, 16, 32};

    constexpr explicit Frame(unsigned width = 8)
        : m_width(width), m_laterColumns(~(~Bits{0} / ((Bits{1} << width) - 1)))
    {
    }

    constexpr unsigned width() const { return m_width; }
    /// Among the widths.
    constexpr std::size_t index() const { return m_width / 16; }
    constexpr bool isSquare() const { return m_width == 8; }

    constexpr Bits east(Bits squares) const { return squares << 1U & m_laterColumns; }
    constexpr Bits west(Bits squares) const { return (squares & m_laterColumns) >> 1U; }
    constexpr Bits south(Bits squares) const { return squares << m_width; }
    constexpr Bits north(Bits squares) const { return squares >> m_width; }

    /// The squares that share a side with one of these.
    constexpr Bits beside(Bits squares) const
    {
        return east(squares) | west(squares) | south(squares) | north(squares);
    }

    /// These, and those that share a side or a corner with one.
    constexpr Bits withCorners(Bits squares) const
    {
        const Bits wide = squares | east(squares) | west(squares);
        return wide | south(wide) | north(wide);
    }

    constexpr Bits mirrored(Bits squares) const
    {
        squares = exchanged(exchanged(exchanged(squares, 0x5555555555555555U, 1), 0x3333333333333333U, 2),
                            0x0f0f0f0f0f0f0f0fU, 4);
        if (m_width > 8)
            squares = exchanged(squares, 0x00ff00ff00ff00ffU, 8);
        return m_width > 16 ? exchanged(squares, 0x0000ffff0000ffffU, 16) : squares;
    }

    constexpr Bits upsideDown(Bits squares) const
    {
        const auto byQuarters = [](Bits all) {
            return std::rotl((all & 0x0000ffff0000ffffU) << 16U | (all >> 16U & 0x0000ffff0000ffffU), 32);
        };
        if (isSquare()) // Compilers make one instruction of this.
            return byQuarters((squares & 0x00ff00ff00ff00ffU) << 8U | (squares >> 8U & 0x00ff00ff00ff00ffU));
        return m_width == 16 ? byQuarters(squares) : std::rotl(squares, 32);
    }

    /// Only in the square frame.
    static constexpr Bits transposed(Bits squares)
    {
        return exchanged(exchanged(exchanged(squares, 0x00aa00aa00aa00aaU, 7), 0x0000cccc0000ccccU, 14),
                         0x00000000f0f0f0f0U, 28);
    }

    /// A picture as it is, mirrored, upside down, and both; each moved into the corner. It is not empty.
    template <std::size_t Count>
    std::array<std::array<Bits, Count>, 4> flips(const std::array<Bits, Count>& layers) const
    {
        const Bits all = layers.front() | layers.back();
        const Bits row = rowOf(all);
        const int top = std::countr_zero(all) & -static_cast<int>(m_width);
        const int bottom = std::countl_zero(all) & -static_cast<int>(m_width);
        std::array<std::array<Bits, Count>, 4> found{};
        for (std::size_t layer = 0; layer < Count; ++layer) {
            const Bits straight = layers[layer] >> std::countr_zero(row);
            const Bits mirror = mirrored(layers[layer]) >> (m_width - std::bit_width(row));
            found[0][layer] = straight >> top;
            found[1][layer] = mirror >> top;
            found[2][layer] = upsideDown(straight) >> bottom;
            found[3][layer] = upsideDown(mirror) >> bottom;
        }
        return found;
    }

    template <std::size_t Count>
    std::array<Bits, Count> leastFlip(const std::array<Bits, Count>& layers) const
    {
        const auto all = flips(layers);
        if constexpr (Count == 1)
            return {std::min(std::min(all[0][0], all[1][0]), std::min(all[2][0], all[3][0]))};
        else
            return std::min(std::min(all[0], all[1]), std::min(all[2], all[3]));
    }

    /// By how much the picture is higher than wide.
    int tallness(Bits squares) const
    {
        const Bits row = rowOf(squares);
        const int shift = std::countr_zero(m_width);
        return ((63 - std::countl_zero(squares)) >> shift) - (std::countr_zero(squares) >> shift) -
               (63 - std::countl_zero(row) - std::countr_zero(row));
    }

private:
    /// Exchanges the bits of the mask with those that lie that far above them.
    static constexpr Bits exchanged(Bits squares, Bits mask, unsigned distance)
    {
        const Bits differing = (squares ^ squares >> distance) & mask;
        return squares ^ differing ^ differing << distance;
    }

    /// All rows, laid on the first.
    constexpr Bits rowOf(Bits squares) const
    {
        squares |= squares >> 32U;
        squares |= m_width > 16 ? 0 : squares >> 16U;
        squares |= m_width > 8 ? 0 : squares >> 8U;
        return squares & ((Bits{1} << m_width) - 1);
    }

    unsigned m_width;
    Bits m_laterColumns;
};

/// The region of the seed, where `grow` gives the squares next to some.
template <typename Grow>
Bits flooded(Bits seed, Bits within, Grow grow)
{
    for (Bits before = 0; seed != before;) {
        before = seed;
        seed |= grow(seed) & within;
        seed |= grow(seed) & within;
    }
    return seed;
}

/// Where some cells lie in the narrowest frame that holds them.
struct Placing {
    static std::optional<Placing> of(const Cells& cells)
    {
        const auto [corner, size] = boundsOf(cells);
        for (const unsigned width : Frame::widths) {
            for (const bool isTurned : {false, true}) {
                if ((isTurned ? size.row : size.column) <= static_cast<int>(width) &&
                    (isTurned ? size.column : size.row) <= static_cast<int>(64 / width))
                    return Placing{Frame(width), corner, isTurned};
            }
        }
        return std::nullopt;
    }

    Bits bitOf(const Cell& cell) const
    {
        const int row = cell.row - corner.row;
        const int column = cell.column - corner.column;
        return Bits{1} << (isTurned ? column * frame.width() + row : row * frame.width() + column);
    }

    Frame frame;
    Cell corner;
    /// Whether their rows have become its columns.
    bool isTurned;
};

} // namespace wythoff::gallery
