#include "queen/solver/cold/SquareSearch.h"

#include <algorithm>
#include <numeric>

namespace wythoff {

namespace {

/// Most squares are hot, and one move to a cold square shows it. So the likely moves are tried first: those
/// that served the square below, and those along lines that have served before.
class SquareSearch {
public:
    SquareSearch(const Rules& rules, int side)
        : m_moves(*rules.movement.formula()), m_isMisere(rules.misere), m_side(side),
          m_words((side + 63) / 64), m_bits(static_cast<std::size_t>(m_words) * side),
          m_totals(static_cast<std::size_t>(side + 1) * (side + 1))
    {
        for (const Step step : {Step{0, 1}, Step{1, 0}, Step{1, 1}})
            learn(step);
    }

    std::vector<std::uint64_t> solve(Progress& progress)
    {
        for (int x = 0; x < m_side; ++x) {
            progress.report(static_cast<double>(x) / m_side);
            std::optional<Cell> below;
            for (int y = 0; y < m_side; ++y) {
                m_from = {x, y};
                total(x + 1, y + 1) = total(x, y + 1) + total(x + 1, y) - total(x, y);
                below = likelyOption(below);
                if (below)
                    continue;
                progress.checkpoint();
                below = anyColdOption();
                if (below)
                    learn({static_cast<int>(x - below->x), static_cast<int>(y - below->y)});
                else if (!m_isMisere || optionAmong(false))
                    addCold();
            }
        }
        return std::move(m_bits);
    }

private:
    /// The latest cold square on each line of one direction.
    struct Lines {
        Step step;
        std::vector<std::optional<Cell>> latest;
    };

    /// The cold squares left of x and below y.
    std::int32_t& total(std::int64_t x, std::int64_t y) { return m_totals[x * (m_side + 1) + y]; }
    bool isCold(Cell cell) const { return (m_bits[cell.x * m_words + cell.y / 64] >> cell.y % 64 & 1) != 0; }
    std::int64_t lineOf(Step step, Cell cell) const { return step.dy * cell.x + step.dx * (m_side - cell.y); }

    bool reaches(Cell to) const
    {
        return m_moves.decide(m_from, {static_cast<int>(m_from.x - to.x), static_cast<int>(m_from.y - to.y)});
    }

    void addCold()
    {
        m_bits[m_from.x * m_words + m_from.y / 64] |= std::uint64_t{1} << m_from.y % 64;
        ++total(m_from.x + 1, m_from.y + 1);
        m_isSparse = m_isSparse && std::ssize(m_cold) / 2 < m_side;
        if (m_isSparse)
            m_cold.push_back(m_from);
        for (Lines& lines : m_lines)
            lines.latest[lineOf(lines.step, m_from)] = m_from;
    }

    void learn(Step move)
    {
        constexpr int longestStep = 8;
        constexpr std::size_t mostDirections = 12;
        const int times = std::gcd(move.dx, move.dy);
        const Step step{move.dx / times, move.dy / times};
        if (m_lines.size() == mostDirections || std::max(step.dx, step.dy) > longestStep ||
            std::any_of(m_lines.begin(), m_lines.end(),
                        [step](const Lines& lines) { return lines.step == step; }))
            return;
        Lines& lines = m_lines.emplace_back(
            Lines{step, std::vector<std::optional<Cell>>((step.dx + step.dy) * m_side + 1)});
        for (const Cell cell : m_cold)
            lines.latest[lineOf(step, cell)] = cell;
    }

    std::optional<Cell> likelyOption(const std::optional<Cell>& ofSquareBelow) const
    {
        if (ofSquareBelow) {
            if (const Cell above{ofSquareBelow->x, ofSquareBelow->y + 1}; isCold(above) && reaches(above))
                return above;
            if (ofSquareBelow->x == m_from.x && reaches(*ofSquareBelow))
                return ofSquareBelow;
        }
        for (const Lines& lines : m_lines) {
            if (const std::optional<Cell>& cold = lines.latest[lineOf(lines.step, m_from)];
                cold && reaches(*cold))
                return cold;
        }
        return ofSquareBelow && reaches(*ofSquareBelow) ? ofSquareBelow : std::nullopt;
    }

    std::optional<Cell> anyColdOption()
    {
        if (!m_isSparse)
            return optionAmong(true);
        const auto found = std::find_if(m_cold.rbegin(), m_cold.rend(),
                                        [this](Cell cell) { return cell.y <= m_from.y && reaches(cell); });
        return found == m_cold.rend() ? std::nullopt : std::optional(*found);
    }

    /// The square's own column and row come apart, as many rules treat them so.
    std::optional<Cell> optionAmong(bool onlyCold)
    {
        const auto [x, y] = m_from;
        std::optional<Cell> found = optionIn({x, 0}, {x, y - 1}, onlyCold);
        found = found ? found : optionIn({0, y}, {x - 1, y}, onlyCold);
        return found ? found : optionIn({0, 0}, {x - 1, y - 1}, onlyCold);
    }

    /// Halves a rectangle until it has no cold square, or interval arithmetic shows that no move leads into
    /// it.
    std::optional<Cell> optionIn(Cell low, Cell high, bool onlyCold)
    {
        if (high.x < low.x || high.y < low.y ||
            (onlyCold && total(high.x + 1, high.y + 1) + total(low.x, low.y) ==
                             total(low.x, high.y + 1) + total(high.x + 1, low.y)))
            return std::nullopt;
        if (low == high)
            return reaches(low) ? std::optional(low) : std::nullopt;
        const auto [x, y] = m_from;
        if (m_moves.formula().failsThroughout(
                {{{x - high.x, x - low.x}, {y - high.y, y - low.y}, {x, x}, {y, y}}}))
            return std::nullopt;
        const bool isWide = high.x - low.x > high.y - low.y;
        const Cell middle = isWide ? Cell{(low.x + high.x) / 2, high.y} : Cell{high.x, (low.y + high.y) / 2};
        const std::optional<Cell> found =
            optionIn(isWide ? Cell{middle.x + 1, low.y} : Cell{low.x, middle.y + 1}, high, onlyCold);
        return found ? found : optionIn(low, middle, onlyCold);
    }

    const FormulaMoves& m_moves;
    bool m_isMisere;
    int m_side;
    int m_words;
    Cell m_from;
    std::vector<std::uint64_t> m_bits;
    std::vector<std::int32_t> m_totals;
    std::vector<Lines> m_lines;
    /// All the cold squares, while they are few.
    std::vector<Cell> m_cold;
    bool m_isSparse = true;
};

} // namespace

std::vector<std::uint64_t> searchEachSquare(const Rules& rules, int side, Progress& progress)
{
    requireMemory(4.2 * side * side);
    return SquareSearch(rules, side).solve(progress);
}

} // namespace wythoff
