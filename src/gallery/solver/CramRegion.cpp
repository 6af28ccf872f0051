#include "gallery/solver/CramRegion.h"

#include "gallery/search/MaskMap.h"

#include <algorithm>
#include <array>
#include <bit>

namespace wythoff::gallery {
namespace {

/// Sends each bit of a mask to a set of bits, a byte at a time.
class BitImage {
public:
    void add(int from, int to)
    {
        for (unsigned byte = 0; byte < 256; ++byte)
            m_images[from / 8][byte] |= (byte >> (from % 8) & 1U) << to;
    }

    std::uint32_t operator()(std::uint32_t mask) const
    {
        return m_images[0][mask & 255] | m_images[1][mask >> 8 & 255] | m_images[2][mask >> 16 & 255] |
               m_images[3][mask >> 24];
    }

private:
    std::array<std::array<std::uint32_t, 256>, 4> m_images{};
};

/// The mirrors and turns that map the region to itself.
std::vector<BitImage> symmetriesOf(const Cells& cells)
{
    const Cells shape = shiftedToCorner(cells);
    std::vector<BitImage> symmetries;
    for (unsigned kind = 1; kind < 8; ++kind) {
        Cells images;
        for (Cell cell : shape) {
            cell = {(kind & 1U) != 0 ? -cell.row : cell.row, (kind & 2U) != 0 ? -cell.column : cell.column};
            images.push_back((kind & 4U) != 0 ? Cell{cell.column, cell.row} : cell);
        }
        Cells sorted = images;
        std::sort(sorted.begin(), sorted.end());
        if (shiftedToCorner(sorted) != shape)
            continue;
        BitImage& symmetry = symmetries.emplace_back();
        for (int index = 0; index < std::ssize(images); ++index)
            symmetry.add(index, indexIn(sorted, images[index]));
    }
    return symmetries;
}

/// Remembers the value of each connected part, up to the region's symmetries.
class CramSearch {
public:
    CramSearch(const Cells& cells, Progress& progress)
        : m_symmetries(symmetriesOf(cells)), m_progress(progress)
    {
        for (int from = 0; from < std::ssize(cells); ++from) {
            for (int to = 0; to < std::ssize(cells); ++to) {
                if (cells[from].touches(cells[to]))
                    m_neighbours.add(from, to);
            }
        }
    }

    int valueOf(std::uint32_t free)
    {
        int value = 0;
        for (free &= m_neighbours(free); free != 0;) {
            std::uint32_t part = free & (0 - free);
            for (std::uint32_t before = 0; part != before;) {
                before = part;
                part |= m_neighbours(part) & free;
            }
            value ^= valueOfPart(part);
            free ^= part;
        }
        return value;
    }

private:
    int valueOfPart(std::uint32_t part)
    {
        if (std::popcount(part) <= 3)
            return 1;
        std::uint32_t key = part;
        for (const BitImage& symmetry : m_symmetries)
            key = std::min(key, symmetry(part));
        if (const auto known = m_values.find(key); known != m_values.end())
            return known->second;

        std::uint64_t reached = 0;
        for (std::uint32_t rest = part; rest != 0; rest &= rest - 1) {
            const std::uint32_t first = rest & (0 - rest);
            for (std::uint32_t others = m_neighbours(first) & rest; others != 0; others &= others - 1)
                reached |= std::uint64_t{1} << valueOf(part ^ first ^ (others & (0 - others)));
        }
        const int value = std::countr_one(reached);
        m_values.emplace(key, static_cast<std::uint8_t>(value));
        if (m_values.size() % 4096 == 0)
            m_progress.checkpoint();
        return value;
    }

    BitImage m_neighbours;
    std::vector<BitImage> m_symmetries;
    MaskMap<std::uint32_t, std::uint8_t> m_values;
    Progress& m_progress;
};

} // namespace

CramRegion CramRegion::solve(const Cells& cells, Progress& progress)
{
    const int count = static_cast<int>(cells.size());
    const auto all = static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
    CramSearch search(cells, progress);
    CramRegion region;
    for (int first = 0; first < count; ++first) {
        progress.report(static_cast<double>(first) / count);
        for (int second = first + 1; second < count; ++second) {
            if (cells[first].touches(cells[second]))
                region.dominoes.push_back(
                    {first, second, search.valueOf(all ^ (1U << first) ^ (1U << second))});
        }
    }
    region.value = search.valueOf(all);
    return region;
}

} // namespace wythoff::gallery
