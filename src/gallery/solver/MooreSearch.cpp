#include "gallery/solver/MooreSearch.h"

#include <algorithm>

namespace wythoff::gallery {

int MooreSearch::largestFor(int heaps)
{
    int largest = 0;
    for (std::int64_t multisets = heaps + 1; largest < 255 && multisets <= mostPositions;) {
        ++largest;
        multisets = multisets * (heaps + largest + 1) / (largest + 1);
    }
    return largest;
}

bool MooreSearch::isLost(std::vector<int> heaps)
{
    std::sort(heaps.rbegin(), heaps.rend());
    std::uint64_t key = 0;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap)
        key |= static_cast<std::uint64_t>(heaps[heap]) << 8 * heap;
    return isLost(key);
}

bool MooreSearch::isLost(std::uint64_t heaps)
{
    if (const auto known = m_lost.find(heaps); known != m_lost.end())
        return known->second;
    const bool lost = !hasWinningMove(heaps, mostHeaps - 1, m_width, false);
    m_lost.emplace(heaps, lost);
    if (m_lost.size() % 1024 == 0)
        m_progress.checkpoint();
    return lost;
}

// Of equal heaps the last shrinks first, so the key stays sorted and no move is tried twice.
bool MooreSearch::hasWinningMove(std::uint64_t heaps, int heap, int takesLeft, bool hasTaken)
{
    if (hasTaken && isLost(heaps))
        return true;
    for (; heap >= 0 && takesLeft > 0; --heap) {
        const std::uint64_t fromHere = heaps >> 8 * heap;
        if ((fromHere & 255) > (fromHere >> 8 & 255) &&
            hasWinningMove(heaps - (std::uint64_t{1} << 8 * heap), heap - 1, takesLeft - 1, true))
            return true;
    }
    return false;
}

MooreCondition conditionFor(int heaps, int width)
{
    using enum MooreCondition;
    if (width == 1)
        return EvenOnes;
    const int spare = heaps - width;
    return spare <= 0                 ? AllEven
           : spare == 1               ? AllEqual
           : spare == 2               ? EqualThenZero
           : spare == 3 && heaps <= 6 ? ThreeBlocks
                                      : None;
}

bool isConditionProved(int heaps, int width)
{
    return conditionFor(heaps, width) != MooreCondition::None && (width == 1 || width >= heaps || heaps <= 6);
}

bool meetsCondition(MooreCondition condition, const std::string& word)
{
    const std::size_t size = word.size();
    const auto isBlock = [&](std::size_t first, std::size_t end) {
        return word.find_first_not_of(word[first], first) >= end;
    };
    switch (condition) {
    case MooreCondition::None:
        break;
    case MooreCondition::EvenOnes:
        return std::count(word.begin(), word.end(), '1') % 2 == 0;
    case MooreCondition::AllEqual:
        return isBlock(0, size);
    case MooreCondition::EqualThenZero:
        return isBlock(0, size - 1) && word.back() == '0';
    case MooreCondition::ThreeBlocks:
        return size >= 5 && isBlock(0, size - 4) && isBlock(size - 4, size - 2) && isBlock(size - 2, size) &&
               (word[0] ^ word[size - 4] ^ word[size - 2]) == '0';
    case MooreCondition::AllEven:
        return word.find('1') == std::string::npos;
    }
    return false;
}

} // namespace wythoff::gallery
