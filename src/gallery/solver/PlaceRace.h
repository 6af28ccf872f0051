#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

namespace wythoff::gallery {

/// A small game that bounds Domineering. One player has marked places for dominoes, which do not overlap, and
/// takes one at each turn. At each turn the other spoils as many as one domino could. It is solved exactly.
class PlaceRace {
public:
    /// A place is paired if one domino could spoil it and another. It is half if one of its squares is of no
    /// use to the other player.
    enum Kind {
        /// 2 × 2 squares against a wall: whoever takes the outer row is sure of the inner.
        Block,
        Paired,
        PairedHalf,
        Lone,
        LoneHalf,
        /// A square that a safe move can cover at no cost, and that is next to no other place.
        Option,
        Kinds,
    };

    /// What the player is sure of, by moving first and by moving second.
    struct Gains {
        /// Two for each move, and one for each square that the other player loses.
        std::array<std::uint8_t, 2> points;
        std::array<std::uint8_t, 2> moves;
    };

    /// Places beyond a number that is seldom reached are left out, which only weakens the bound.
    PlaceRace(const std::array<int, Kinds>& counts, bool blocksTouch) : m_state(blocksTouch ? 1 : 0)
    {
        for (unsigned kind = 0; kind < Kinds; ++kind)
            m_state |= std::min<unsigned>(counts[kind], most(kind)) << shifts[kind + 1];
    }

    Gains gains() const
    {
        const std::uint32_t known = solved[m_state].load(std::memory_order_relaxed);
        return known != 0 ? std::bit_cast<Gains>(known) : solve();
    }

private:
    /// Each kind's count lies between two of these bits of the state.
    static constexpr std::array<unsigned, Kinds + 1> shifts{22, 16, 11, 9, 6, 3, 1};

    static constexpr unsigned most(unsigned kind) { return (1U << (shifts[kind] - shifts[kind + 1])) - 1; }

    unsigned count(unsigned kind) const { return m_state >> shifts[kind + 1] & most(kind); }
    PlaceRace without(unsigned kind) const;
    /// With a block's outer row spoilt.
    PlaceRace grazed() const;
    Gains solve() const;

    /// Filled as it is needed, by any thread: all would write the same.
    static std::array<std::atomic<std::uint32_t>, std::size_t{1} << shifts[0]> solved;

    unsigned m_state;
};

} // namespace wythoff::gallery
