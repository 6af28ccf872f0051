#include "gallery/games/parts/CakeValues.h"

namespace wythoff::gallery {

Value CakeValues::valueOf(const Board& board)
{
    std::int64_t total = 0;
    for (const Cake& cake : std::get<Cakes>(board).cakes())
        total += of(cake);
    return table().number(total);
}

// The simplest number between the two best cuts.
std::int64_t CakeValues::of(const Cake& cake)
{
    const std::pair key(cake.rows, cake.columns);
    if (const auto known = m_known.find(key); known != m_known.end())
        return known->second;
    const std::int64_t left = afterBestCut(cake, Side::Left).value_or(-1);
    const std::int64_t right = afterBestCut(cake, Side::Right).value_or(1);
    return m_known[key] = left >= 0 ? left + 1 : right <= 0 ? right - 1 : 0;
}

std::optional<std::int64_t> CakeValues::afterBestCut(const Cake& cake, Side side)
{
    std::optional<std::int64_t> best;
    for (const int pieces : cake.cuts(side)) {
        const std::int64_t total = after(cake, side, pieces);
        if (!best || (side == Side::Left ? total > *best : total < *best))
            best = total;
    }
    return best;
}

} // namespace wythoff::gallery
