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

/// One or two masks as a key. Stored in halves, they leave no padding in a table's slot.
template <std::size_t Count>
class PackedMasks {
public:
    using Masks = std::array<std::uint64_t, Count>;

    struct Hash {
        std::size_t operator()(const PackedMasks& key) const
        {
            const Masks masks = key.masks();
            return MaskHash()(Count == 1 ? masks.front()
                                         : masks.front() * 0x2545f4914f6cdd1dU + std::rotl(masks.back(), 17));
        }
    };

    PackedMasks(const Masks& masks) : m_halves(std::bit_cast<decltype(m_halves)>(masks)) {}

    bool operator==(const PackedMasks& other) const
    {
        return masks().front() == other.masks().front() && masks().back() == other.masks().back();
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
