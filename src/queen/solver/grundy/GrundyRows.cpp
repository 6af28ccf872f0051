#include "queen/solver/grundy/GrundyRows.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace wythoff {

namespace {

/// Works out the rows column by column, with nothing that grows. Landman shows that x − 2y ≤ G(x, y) ≤ x + y,
/// so a window of values that moves with x is enough; but the machine checks that for itself.
class RowMachine {
public:
    explicit RowMachine(int rows)
        : m_rows(rows), m_zero(2 * rows), m_words((3 * rows + 64) / 64),
          m_used(std::size_t{2} * rows * m_words), m_column(m_words)
    {
        for (int bit = 0; bit < rows * m_zero; ++bit) // No value is negative.
            m_used[bit / m_zero * m_words + bit % m_zero / 64] |= std::uint64_t{1} << bit % m_zero % 64;
    }

    /// All that the later columns depend on: for each row, and each diagonal through the next column, the
    /// values that are used.
    const std::vector<std::uint64_t>& state() const { return m_used; }

    /// Sets G(x, y) − x for each row of the next column.
    void advance(std::vector<int>& offsets)
    {
        std::fill(m_column.begin(), m_column.end(), 0);
        for (int y = 0; y < m_rows; ++y) {
            std::uint64_t* row = window(y);
            std::uint64_t* diagonal = window(m_rows + y);
            int word = 0;
            while (word < m_words && ~(row[word] | diagonal[word] | m_column[word]) == 0)
                ++word;
            if (word == m_words)
                throw std::logic_error("A Grundy value lies above its window.");
            const int bit = std::countr_one(row[word] | diagonal[word] | m_column[word]);
            for (std::uint64_t* line : {row, diagonal, m_column.data()})
                line[word] |= std::uint64_t{1} << bit;
            offsets[y] = 64 * word + bit - m_zero;
            if ((row[0] & 1) == 0)
                throw std::logic_error("An unused Grundy value leaves its window.");
            shift(row, row);
        }
        for (int y = m_rows - 1; y > 0; --y)
            shift(window(m_rows + y - 1), window(m_rows + y));
        std::fill_n(window(m_rows), m_words, 0);
    }

private:
    std::uint64_t* window(int line) { return &m_used[static_cast<std::size_t>(line) * m_words]; }

    void shift(const std::uint64_t* from, std::uint64_t* to) const
    {
        for (int word = 0; word + 1 < m_words; ++word)
            to[word] = from[word] >> 1 | from[word + 1] << 63;
        to[m_words - 1] = from[m_words - 1] >> 1;
    }

    int m_rows;
    /// The bit that stands for the value x.
    int m_zero;
    int m_words;
    std::vector<std::uint64_t> m_used;
    std::vector<std::uint64_t> m_column;
};

} // namespace

// Once the machine's state comes again, all that follows repeats. Brent's method finds that, here with
// smaller steps, as the periods are far shorter than the way to them.
GrundyRows::GrundyRows(int first, int last, Progress& progress) : m_first(first), m_offsets(last - first + 1)
{
    RowMachine machine(last + 1);
    std::vector<int> column(last + 1);
    std::vector<std::uint64_t> earlier;
    for (int x = 0, earlierX = 0; m_period == 0;) {
        if (x % 1024 == 0)
            progress.report(x / (x + 0.2 * last * last * last + 1));
        if (x >= earlierX + earlierX / 4) {
            earlier = machine.state();
            earlierX = x;
        }
        machine.advance(column);
        for (int y = first; y <= last; ++y)
            m_offsets[y - first].push_back(static_cast<std::int16_t>(column[y]));
        ++x;
        m_period = machine.state() == earlier ? x - earlierX : 0;
    }
}

std::int64_t GrundyRows::standIn(const BigInt& pile) const
{
    const int end = static_cast<int>(m_offsets.front().size()) + highestRow;
    return pile < end ? toMachine(pile) : end + floorMod(pile - end, m_period);
}

int GrundyRows::offsetAt(const Square& square) const
{
    return offsetAt(Cell{standIn(square.larger()), toMachine(square.smaller())});
}

int GrundyRows::offsetAt(Cell cell) const
{
    const std::vector<std::int16_t>& row = m_offsets[std::min(cell.x, cell.y) - m_first];
    const std::int64_t start = std::ssize(row) - m_period;
    const std::int64_t x = std::max(cell.x, cell.y);
    return row[x < start ? x : start + (x - start) % m_period];
}

GrundyRows::Period GrundyRows::periodOf(int row) const
{
    const std::vector<std::int16_t>& offsets = m_offsets[row - m_first];
    const int cycle = static_cast<int>(offsets.size()) - m_period;
    int length = 1;
    while (m_period % length != 0 ||
           !std::equal(offsets.begin() + cycle + length, offsets.end(), offsets.begin() + cycle))
        ++length;
    int start = cycle;
    while (start > 0 && offsets[start - 1] == offsets[start - 1 + length])
        --start;
    return {length, start};
}

} // namespace wythoff
