#include "gallery/solver/CoinMargins.h"

#include <algorithm>
#include <vector>

namespace wythoff::gallery {

std::array<std::int64_t, 2> marginsByEnd(std::span<const std::int64_t> coins, Progress& progress)
{
    std::vector<std::int64_t> margins(coins.size() + 1); // Of the rows of one length, by their first coin.
    for (std::size_t length = 1; length < coins.size(); ++length) {
        progress.checkpoint();
        for (std::size_t first = 0; first + length <= coins.size(); ++first)
            margins[first] =
                std::max(coins[first] - margins[first + 1], coins[first + length - 1] - margins[first]);
    }
    return {coins.front() - margins[1], coins.back() - margins[0]};
}

} // namespace wythoff::gallery
