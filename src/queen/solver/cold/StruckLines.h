#pragma once

#include "queen/game/Square.h"

#include <algorithm>
#include <vector>

namespace wythoff {

/// Which lines of one slide (a, b), a ≥ 1, already hold a cold square.
/// The line through (x, y) is named (x mod a, y − b⌊x/a⌋), so a column reads as consecutive bits.
class StruckLines {
public:
    /// For questions about squares with x ≤ maxX and y ≥ x.
    StruckLines(Step slide, std::int64_t maxX)
        : m_slide(slide), m_offset(offsetFor(slide, maxX)), m_residues(slide.dx)
    {
    }

    static double expectedBytes(Step slide, std::int64_t maxX)
    {
        return static_cast<double>(slide.dx * (offsetFor(slide, maxX) + 3 * maxX)) * 12 / 64;
    }

    void strike(std::int64_t x, std::int64_t y)
    {
        const std::int64_t bit = y + baseOf(x);
        if (bit < 0)
            return;
        Bits& bits = m_residues[residueOf(x)];
        const auto word = static_cast<std::size_t>(bit >> 6);
        if (word + 2 > bits.words.size()) {
            bits.words.resize(word + word / 8 + 2);
            bits.skips.resize(bits.words.size());
        }
        bits.words[word] |= std::uint64_t{1} << (bit & 63);
        if (~bits.words[word] == 0 && bits.skips[word] == 0)
            bits.skips[word] = 1;
    }

    void enterColumn(std::int64_t x)
    {
        m_column = &m_residues[residueOf(x)];
        m_base = baseOf(x);
    }

    /// Bit i tells whether row y + i of the column is struck.
    std::uint64_t struckFrom(std::int64_t y) const
    {
        const auto word = static_cast<std::size_t>((y + m_base) >> 6);
        if (word + 1 >= m_column->words.size())
            return 0;
        const int shift = static_cast<int>((y + m_base) & 63);
        return m_column->words[word] >> shift | m_column->words[word + 1] << 1 << (63 - shift);
    }

    /// The first row from y on that does not lie in a fully struck word. Union-find with path halving.
    std::int64_t skipFullWords(std::int64_t y)
    {
        std::vector<std::uint32_t>& skips = m_column->skips;
        auto word = static_cast<std::size_t>((y + m_base) >> 6);
        if (word >= skips.size() || skips[word] == 0)
            return y;
        while (skips[word] != 0) {
            skips[word] += skips[word + skips[word]];
            word += skips[word];
        }
        return static_cast<std::int64_t>(word << 6) - m_base;
    }

private:
    /// The last word is always empty.
    struct Bits {
        std::vector<std::uint64_t> words;
        std::vector<std::uint32_t> skips;
    };

    static std::int64_t offsetFor(Step slide, std::int64_t maxX)
    {
        return std::max(0, slide.dy - slide.dx) * (maxX / slide.dx + 1);
    }
    // Coordinates fit 32 bits, whose division is the faster.
    std::uint32_t residueOf(std::int64_t x) const
    {
        return m_slide.dx == 1 ? 0 : static_cast<std::uint32_t>(x) % static_cast<std::uint32_t>(m_slide.dx);
    }
    std::int64_t baseOf(std::int64_t x) const
    {
        const std::int64_t steps =
            m_slide.dx == 1 ? x : static_cast<std::uint32_t>(x) / static_cast<std::uint32_t>(m_slide.dx);
        return m_offset - m_slide.dy * steps;
    }

    Step m_slide;
    std::int64_t m_offset;
    std::vector<Bits> m_residues;
    Bits* m_column = nullptr;
    std::int64_t m_base = 0;
};

} // namespace wythoff
