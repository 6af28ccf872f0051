#pragma once

#include "gallery/solver/BitBoard.h"
#include "gallery/solver/WideBits.h"

namespace wythoff::gallery {

// Two ways to hold a region of Cram in 64 bits. Each says which squares lie beside which, gives one region
// for all that play alike, and guesses the cost of solving one.

/// Regions in a frame, which are alike if they are flips or turns of each other.
struct FramedShapes {
    Bits beside(Bits squares) const { return frame.beside(squares); }

    Bits representative(Bits region) const
    {
        region = withoutTwins(region);
        const int tallness = frame.isSquare() ? frame.tallness(region) : -1;
        const Bits least = frame.leastFlip(std::array{tallness > 0 ? Frame::transposed(region) : region})[0];
        return tallness != 0 ? least
                             : std::min(least, frame.leastFlip(std::array{Frame::transposed(region)})[0]);
    }

    int costOf(Bits region) const
    {
        return 6 * countOf(region) +
               4 * (countOf(region & frame.east(region)) + countOf(region & frame.south(region)));
    }

    /// Of the dead ends beside one square, only one can ever be used.
    Bits withoutTwins(Bits free) const
    {
        const Bits inRows = frame.east(free) | frame.west(free);
        const Bits inColumns = frame.south(free) | frame.north(free);
        // The squares that have a dead end on that side.
        const Bits below = frame.north(free & ~(inRows | frame.north(free))) & free;
        const Bits above = frame.south(free & ~(inRows | frame.south(free))) & free;
        const Bits right = frame.west(free & ~(inColumns | frame.west(free))) & free;
        const Bits left = frame.east(free & ~(inColumns | frame.east(free))) & free;
        return free & ~(frame.south(below & (above | left | right)) | frame.north(above & (left | right)) |
                        frame.east(right & left));
    }

    Frame frame;
};

/// One region that fits no frame. A square's bit is its index among the cells.
class ListedShapes {
public:
    explicit ListedShapes(const Cells& cells) : m_neighbours(cells.size())
    {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            for (const Cell& step : sideSteps) {
                if (const int other = indexIn(cells, cells[index] + step); other >= 0)
                    m_neighbours[index] |= Bits{1} << other;
            }
        }
    }

    Bits beside(Bits squares) const
    {
        Bits found = 0;
        for (; squares != 0; squares &= squares - 1)
            found |= m_neighbours[firstOf(squares)];
        return found;
    }

    static Bits representative(Bits region) { return region; }
    static int costOf(Bits region) { return 12 * countOf(region); }

private:
    std::vector<Bits> m_neighbours;
};

} // namespace wythoff::gallery
