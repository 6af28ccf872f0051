#pragma once

#include "common/math/Progress.h"
#include "gallery/search/MaskMap.h"

#include <string>
#include <vector>

namespace wythoff::gallery {

/// Bounded Moore's Nim: take one counter from each of at most `width` heaps.
class MooreSearch {
public:
    /// Each heap is a byte of a 64-bit key.
    static constexpr int mostHeaps = 8;
    static constexpr int mostPositions = 1'000'000;

    /// The largest heap for which that many heaps are searched.
    static int largestFor(int heaps);

    MooreSearch(int width, Progress& progress) : m_width(width), m_progress(progress) {}

    /// In any order.
    bool isLost(std::vector<int> heaps);

private:
    bool isLost(std::uint64_t heaps);
    bool hasWinningMove(std::uint64_t heaps, int heap, int takesLeft, bool hasTaken);

    int m_width;
    Progress& m_progress;
    MaskMap<std::uint64_t, bool> m_lost;
};

/// Tests on the parity word, which lists each heap mod 2 from the largest down.
enum class MooreCondition { None, EvenOnes, AllEqual, EqualThenZero, ThreeBlocks, AllEven };

/// The condition that is expected to name the lost positions.
MooreCondition conditionFor(int heaps, int width);
/// Plain for width 1 and for a width of all the heaps. Up to six heaps: Gurvich and Ho, "Slow k-Nim".
bool isConditionProved(int heaps, int width);
bool meetsCondition(MooreCondition condition, const std::string& word);

} // namespace wythoff::gallery
