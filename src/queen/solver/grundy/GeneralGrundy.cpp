#include "queen/solver/grundy/GeneralGrundy.h"

#include "queen/solver/grundy/GrundyTable.h"

#include <algorithm>
#include <bit>

namespace wythoff {
namespace {

/// The values that a square's options have in one direction. They are those of the square one step back,
/// and the values one first move away, so a single bit set serves a whole line.
class SeenValues {
public:
    SeenValues(const Direction& direction, int width, int height, int words)
        : firsts(direction.firsts), m_step(direction.step), m_words(words),
          m_linesPerRow(linesPerRow(m_step, width, height)), m_height(height),
          m_sets(lineCount(m_step, width, height) * words), m_open(lineCount(m_step, width, height))
    {
    }

    static std::size_t lineCount(Step step, int width, int height)
    {
        return linesPerRow(step, width, height) * std::clamp(step.dy, 1, height);
    }

    void enterRow(int y)
    {
        if (m_step.dy == 0) {
            std::fill(m_sets.begin(), m_sets.end(), 0);
            std::fill(m_open.begin(), m_open.end(), 0);
            return;
        }
        m_rowBase = y % m_step.dy * m_linesPerRow +
                    static_cast<std::size_t>(m_step.dx) * ((m_height - 1) / m_step.dy - y / m_step.dy);
    }

    void enterSquare(int x)
    {
        m_line = m_step.dy != 0 ? m_rowBase + x : m_step.dx == 1 ? 0 : x % m_step.dx;
        set = &m_sets[m_line * m_words];
    }

    /// Returns the index of the first word that is not full.
    int firstOpenWord()
    {
        int& open = m_open[m_line];
        while (~set[open] == 0)
            ++open;
        return open;
    }

    const std::vector<Step>& firsts;
    std::uint64_t* set = nullptr;

private:
    static std::size_t linesPerRow(Step step, int width, int height)
    {
        if (step.dy == 0)
            return std::min(step.dx, width);
        return width + static_cast<std::size_t>(step.dx) * ((height - 1) / step.dy);
    }

    Step m_step;
    int m_words;
    std::size_t m_linesPerRow;
    int m_height;
    std::vector<std::uint64_t> m_sets;
    std::vector<int> m_open;
    std::size_t m_rowBase = 0;
    std::size_t m_line = 0;
};

void addAsLeaps(const Direction& direction, int width, int height, std::vector<Step>& leaps)
{
    for (Step leap : direction.firsts) {
        for (; leap.dx < width && leap.dy < height;
             leap = {leap.dx + direction.step.dx, leap.dy + direction.step.dy}) {
            leaps.push_back(leap);
            if (direction.step.isZero())
                break;
        }
    }
}

inline void addValue(std::uint64_t* set, std::uint16_t value)
{
    if (value != GrundyTable::none)
        set[value / 64] |= std::uint64_t{1} << value % 64;
}

class GrundyFiller {
public:
    GrundyFiller(const Movement& movement, std::uint16_t* values, int width, int height)
        : m_movement(movement), m_values(values), m_width(width), m_leapt((width + height) / 64 + 2)
    {
        const int words = static_cast<int>(m_leapt.size());
        for (const Direction& direction : movement.directions()) {
            // A long step has many lines with few squares each, so it is cheaper to visit those.
            const double bytes =
                8.0 * words * static_cast<double>(SeenValues::lineCount(direction.step, width, height));
            if (direction.step.isZero() || (bytes > 128e6 && direction.step.dx + direction.step.dy > 8)) {
                addAsLeaps(direction, width, height, m_leaps);
            } else {
                requireMemory(bytes);
                m_slides.emplace_back(direction, width, height, words);
            }
        }
    }

    void fillRow(int y, const Progress& progress)
    {
        for (SeenValues& slide : m_slides)
            slide.enterRow(y);
        for (int x = 0; x < m_width; ++x) {
            if (x % 128 == 0)
                progress.checkpoint();
            const std::uint16_t value = mexAt(x, y);
            at(x, y) = m_movement.onBoard(x, y) ? value : GrundyTable::none;
        }
    }

private:
    std::uint16_t& at(int x, int y) { return m_values[static_cast<std::size_t>(y) * m_width + x]; }

    void gather(int x, int y, const std::vector<Step>& steps, std::uint64_t* set)
    {
        for (const Step step : steps) {
            if (x >= step.dx && y >= step.dy)
                addValue(set, at(x - step.dx, y - step.dy));
        }
    }

    std::uint16_t mexAt(int x, int y)
    {
        int word = 0;
        for (SeenValues& slide : m_slides) {
            slide.enterSquare(x);
            gather(x, y, slide.firsts, slide.set);
            word = std::max(word, slide.firstOpenWord());
        }
        if (!m_leaps.empty() || m_movement.hasSpecialMoves()) {
            std::fill(m_leapt.begin() + word, m_leapt.begin() + (x + y) / 64 + 1, 0);
            gather(x, y, m_leaps, m_leapt.data());
            m_movement.forEachSpecialOption(
                x, y, [this](int toX, int toY) { addValue(m_leapt.data(), at(toX, toY)); });
        }
        for (;; ++word) {
            std::uint64_t seen = m_leapt[word];
            for (const SeenValues& slide : m_slides)
                seen |= slide.set[word];
            if (~seen != 0)
                return static_cast<std::uint16_t>(word * 64 + std::countr_one(seen));
        }
    }

    const Movement& m_movement;
    std::uint16_t* m_values;
    int m_width;
    std::vector<SeenValues> m_slides;
    std::vector<Step> m_leaps;
    /// The values that the current square's leaps reach.
    std::vector<std::uint64_t> m_leapt;
};

} // namespace

void fillGeneralGrundy(const Movement& movement, std::uint16_t* values, int width, int height,
                       Progress& progress)
{
    GrundyFiller filler(movement, values, width, height);
    for (int y = 0; y < height; ++y) {
        progress.report(static_cast<double>(y) / height);
        filler.fillRow(y, progress);
    }
}

} // namespace wythoff
