#pragma once

#include <bit>
#include <vector>

namespace wythoff::gallery {

/// The Grundy value of a head at that place in Mock Turtles: 2i or 2i + 1, whichever has an odd number of
/// ones.
constexpr unsigned turtleValue(unsigned place)
{
    return 2 * place + (std::popcount(place) % 2 == 0 ? 1 : 0);
}

unsigned turtleValue(const std::vector<bool>& heads);
/// Each set of at most `most` (up to three) coins whose turning leaves a lost row, legal or not. Smaller sets
/// first.
std::vector<std::vector<int>> correctionsOf(const std::vector<bool>& heads, int most);

} // namespace wythoff::gallery
