#pragma once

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

} // namespace wythoff::gallery
