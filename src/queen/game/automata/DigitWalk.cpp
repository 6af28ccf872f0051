#include "queen/game/automata/DigitWalk.h"

#include <algorithm>
#include <map>

namespace wythoff {

namespace {

/// Its corner is measured from the region's.
template <typename Int>
struct DigitBlock {
    int node;
    Int x;
    Int y;
};

/// The blocks one letter on. A block is at most `place` wide, as that is what the letter is worth.
template <typename Int>
std::vector<DigitBlock<Int>> splitBlocks(const DigitWalk& walk, const std::vector<DigitBlock<Int>>& blocks,
                                         int left, const Int& place, const Int& width, const Int& height)
{
    const int radix = walk.places.radix();
    const Int before = -place;
    std::vector<DigitBlock<Int>> parts;
    for (const DigitBlock<Int>& block : blocks) {
        for (int letter = 0; letter < radix * radix; ++letter) {
            const int node = walk.next(block.node, letter, left);
            if (node < 0)
                continue;
            Int x = block.x + place * (letter / radix);
            if (x >= width || x <= before)
                continue;
            if (Int y = block.y + place * (letter % radix); y < height && y > before)
                parts.push_back({node, std::move(x), std::move(y)});
        }
    }
    return parts;
}

std::vector<DigitBlock<BigInt>> firstBlocks(const DigitWalk& walk, const Region& region)
{
    const BigInt& end = walk.places.place(walk.length);
    if (walk.start < 0 || region.low.larger() >= end || region.high.smaller() < 0)
        return {};
    return {{walk.start, -region.low.x, -region.low.y}};
}

} // namespace

std::vector<Square> DigitWalk::squaresIn(const Region& region) const
{
    const BigInt width = region.width();
    const BigInt height = region.height();
    std::vector<DigitBlock<BigInt>> blocks = firstBlocks(*this, region);
    for (int left = length - 1; left >= 0; --left)
        blocks = splitBlocks(*this, blocks, left, places.place(left), width, height);
    std::vector<Square> squares;
    squares.reserve(blocks.size());
    for (const DigitBlock<BigInt>& block : blocks)
        squares.push_back({region.low.x + block.x, region.low.y + block.y});
    std::sort(squares.begin(), squares.end());
    return squares;
}

std::vector<Cell> DigitWalk::cellsIn(const Region& region) const
{
    const Cell low = toCell(region.low);
    std::vector<DigitBlock<std::int64_t>> blocks(firstBlocks(*this, region).size(), {start, -low.x, -low.y});
    for (int left = length - 1; left >= 0; --left)
        blocks = splitBlocks(*this, blocks, left, toMachine(places.place(left)), toMachine(region.width()),
                             toMachine(region.height()));
    std::vector<Cell> cells;
    cells.reserve(blocks.size());
    for (const DigitBlock<std::int64_t>& block : blocks)
        cells.push_back({low.x + block.x, low.y + block.y});
    std::sort(cells.begin(), cells.end(),
              [](Cell one, Cell other) { return std::pair(one.x, one.y) < std::pair(other.x, other.y); });
    return cells;
}

BigInt DigitWalk::rowAt(const BigInt& x, BigInt index) const
{
    const std::vector<int> digits = places.digits(x, length);
    const auto after = [&](int node, int level, int digit) {
        return node < 0 ? -1 : next(node, digits[level] * places.radix() + digit, length - 1 - level);
    };
    // The nodes that this x can reach, each with its squares in the column.
    std::vector<std::map<int, BigInt>> counts(length + 1);
    counts.front().try_emplace(start);
    for (int level = 0; level < length; ++level) {
        for (const auto& entry : counts[level]) {
            for (int digit = 0; digit < places.radix(); ++digit)
                counts[level + 1].try_emplace(after(entry.first, level, digit));
        }
    }
    for (auto& entry : counts.back())
        entry.second = entry.first < 0 ? 0 : 1;
    for (int level = length - 1; level >= 0; --level) {
        for (auto& entry : counts[level]) {
            for (int digit = 0; digit < places.radix(); ++digit)
                entry.second += counts[level + 1][after(entry.first, level, digit)];
        }
    }
    BigInt y = 0;
    for (int level = 0, node = start; level < length; ++level) {
        int digit = 0;
        for (; index >= counts[level + 1][after(node, level, digit)]; ++digit)
            index -= counts[level + 1][after(node, level, digit)];
        y += digit * places.place(length - 1 - level);
        node = after(node, level, digit);
    }
    return y;
}

Sighting DigitWalk::sight(const Region& region, std::size_t most) const
{
    constexpr int finestShare = 2048;
    const BigInt width = region.width();
    const BigInt height = region.height();
    const BigInt side = std::max(width, height);
    int left = length;
    std::vector<DigitBlock<BigInt>> coarse = firstBlocks(*this, region);
    for (; left > 0 && places.place(left) > side; --left)
        coarse = splitBlocks(*this, coarse, left - 1, places.place(left - 1), width, height);

    // From here on only the leading bits can show.
    const int dropped = std::max(0, bitCount(side) - 50);
    const auto leading = [dropped](const BigInt& number) { return toMachine(BigInt(number >> dropped)); };
    std::vector<DigitBlock<std::int64_t>> blocks;
    blocks.reserve(coarse.size());
    for (const DigitBlock<BigInt>& block : coarse)
        blocks.push_back({block.node, leading(block.x), leading(block.y)});
    const Cell size{std::max<std::int64_t>(1, leading(width)), std::max<std::int64_t>(1, leading(height))};
    Sighting sighting;
    for (; left > 0 && places.place(left) * finestShare > side; --left) {
        auto finer = splitBlocks(*this, blocks, left - 1, leading(places.place(left - 1)), size.x, size.y);
        sighting.isThinned = finer.size() > most;
        if (sighting.isThinned)
            break;
        blocks = std::move(finer);
    }
    const auto block = static_cast<double>(leading(places.place(left)));
    sighting.blockShare = sighting.isThinned ? block / static_cast<double>(size.x) : 0;
    for (const DigitBlock<std::int64_t>& each : blocks)
        sighting.spots.push_back(
            {(static_cast<double>(each.x) + (block - 1) / 2) / static_cast<double>(size.x),
             (static_cast<double>(each.y) + (block - 1) / 2) / static_cast<double>(size.y)});
    return sighting;
}

} // namespace wythoff
