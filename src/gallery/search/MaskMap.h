#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <tsl/robin_map.h>

namespace wythoff::gallery {

/// std::hash leaves a number as it is, and masks differ in too few of their low bits for that.
struct MaskHash {
    std::size_t operator()(std::uint64_t mask) const
    {
        return static_cast<std::size_t>((mask ^ (mask >> 29)) * 0x9e3779b97f4a7c15U >> 32);
    }
};

template <typename Mask, typename Value>
using MaskMap = tsl::robin_map<Mask, Value, MaskHash>;

/// A few masks as a key. Stored in halves, they leave no padding in a table's slot.
template <std::size_t Count>
class PackedMasks {
public:
    using Masks = std::array<std::uint64_t, Count>;

    struct Hash {
        std::size_t operator()(const PackedMasks& key) const
        {
            std::uint64_t mixed = 0;
            for (const std::uint64_t mask : key.masks())
                mixed = mixed * 0x2545f4914f6cdd1dU + std::rotl(mask, Count == 1 ? 0 : 17);
            return MaskHash()(mixed);
        }
    };

    PackedMasks(const Masks& masks) : m_halves(std::bit_cast<decltype(m_halves)>(masks)) {}

    bool operator==(const PackedMasks& other) const
    {
        std::uint64_t differing = 0;
        for (std::size_t index = 0; index < Count; ++index)
            differing |= masks()[index] ^ other.masks()[index];
        return differing == 0;
    }

private:
    Masks masks() const { return std::bit_cast<Masks>(m_halves); }

    std::array<std::uint32_t, 2 * Count> m_halves;
};

/// For searches that wait mostly for memory: small slots, and fuller than usual.
template <std::size_t Count, typename Value>
class DenseMap : public tsl::robin_map<PackedMasks<Count>, Value, typename PackedMasks<Count>::Hash> {
public:
    /// At the worst moment: just as it doubles, the old slots and the new exist together.
    static constexpr std::size_t bytesPerEntry = (8 * Count + 8) * 15 / 4;

    DenseMap() { this->max_load_factor(0.8F); }
};

} // namespace wythoff::gallery
