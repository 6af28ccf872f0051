#include "gallery/solver/PilesTable.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace wythoff::gallery {
namespace {

/// For one set of piles to take from: a flag for each line of such moves that holds a lost position.
/// Neighbouring flags differ by 1 in the last pile, so 64 positions are tested at once.
class LineFlags {
public:
    LineFlags(unsigned taken, int piles, int largest)
    {
        const int first = std::countr_zero(taken);
        std::int64_t weight = 1;
        for (int pile = piles - 1; pile >= 0; --pile) {
            if (pile == first)
                continue;
            m_weights.at(pile) = weight;
            m_weights.at(first) -= (taken >> pile & 1U) * weight;
            m_offset += largest * weight;
            weight *= 2 * largest + 1;
        }
        m_words.resize(weight / 64 + 2);
    }

    std::int64_t indexOf(const PilesTable::Sorted& piles) const
    {
        std::int64_t index = m_offset;
        for (std::size_t pile = 0; pile < piles.size(); ++pile)
            index += m_weights[pile] * piles[pile];
        return index;
    }

    void set(std::int64_t index) { m_words[index / 64] |= std::uint64_t{1} << index % 64; }

    std::uint64_t wordAt(std::int64_t index) const
    {
        return m_words[index / 64] >> index % 64 | m_words[index / 64 + 1] << 1 << (63 - index % 64);
    }

private:
    std::array<std::int64_t, PilesTable::mostPiles> m_weights{};
    std::int64_t m_offset = 0;
    std::vector<std::uint64_t> m_words;
};

/// How much the last pile must grow for the position to be lost, if at most `room`.
std::optional<int> growthToLost(const std::vector<LineFlags>& lines, const PilesTable::Sorted& position,
                                int room)
{
    std::array<std::int64_t, 1U << PilesTable::mostPiles> starts{};
    for (std::size_t line = 0; line < lines.size(); ++line)
        starts[line] = lines[line].indexOf(position);
    for (int growth = 0; growth <= room; growth += 64) {
        std::uint64_t won = 0;
        for (std::size_t line = 0; line < lines.size(); ++line)
            won |= lines[line].wordAt(starts[line] + growth);
        if (const int free = growth + std::countr_one(won); free < growth + 64)
            return free <= room ? std::optional(free) : std::nullopt;
    }
    return std::nullopt;
}

/// To the next sorted position whose last two piles are equal.
bool advance(PilesTable::Sorted& position, int piles, int largest)
{
    int pile = piles - 2;
    while (pile >= 0 && position.at(pile) == largest)
        --pile;
    if (pile >= 0)
        std::fill(position.begin() + pile, position.begin() + piles,
                  static_cast<std::int16_t>(position.at(pile) + 1));
    return pile >= 0;
}

} // namespace

// Sorted positions are visited in order, so a flagged line has its lost position below the present one.
PilesTable::PilesTable(int piles, int largest, Progress& progress) : m_piles(piles), m_largest(largest)
{
    const unsigned lastOnly = 1U << (piles - 1);
    LineFlags lastPile(lastOnly, piles, largest);
    std::vector<LineFlags> lines;
    for (unsigned taken = 1; taken < 2 * lastOnly; ++taken) {
        if (taken != lastOnly)
            lines.emplace_back(taken, piles, largest);
    }
    Sorted position{};
    do {
        if (position[0] == position.at(piles - 1))
            progress.report(static_cast<double>(position[0]) / (largest + 1));
        const std::optional<int> growth =
            (lastPile.wordAt(lastPile.indexOf(position)) & 1U) != 0
                ? std::nullopt
                : growthToLost(lines, position, largest - position.at(piles - 1));
        if (!growth)
            continue;
        Sorted lost = position;
        lost.at(piles - 1) = static_cast<std::int16_t>(lost.at(piles - 1) + *growth);
        m_lost.push_back(lost);
        do {
            lastPile.set(lastPile.indexOf(lost));
            for (LineFlags& line : lines)
                line.set(line.indexOf(lost));
        } while (std::next_permutation(lost.begin(), lost.begin() + piles));
    } while (advance(position, piles, largest));
}

bool PilesTable::isLost(const std::vector<int>& piles) const
{
    std::vector<int> ordered = piles;
    std::sort(ordered.begin(), ordered.end());
    Sorted sorted{};
    for (std::size_t pile = 0; pile < ordered.size(); ++pile)
        sorted.at(pile) = static_cast<std::int16_t>(ordered[pile]);
    return std::binary_search(m_lost.begin(), m_lost.end(), sorted);
}

} // namespace wythoff::gallery
