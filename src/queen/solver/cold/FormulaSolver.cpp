#include "queen/solver/cold/FormulaSolver.h"

#include "queen/solver/cold/BitmapSearch.h"
#include "queen/solver/cold/TableSolution.h"

#include <algorithm>
#include <cmath>

namespace wythoff {
namespace {

class FormulaSearch {
public:
    FormulaSearch(const Rules& rules, int side)
        : m_moves(*rules.movement.formula()), m_isMisere(rules.misere), m_side(side),
          m_words((side + 63) / 64), m_bits(static_cast<std::size_t>(m_words) * side)
    {
    }

    SolutionPtr solve(Progress& progress)
    {
        if (m_moves.usesSquare())
            searchEachSquare(progress);
        else
            searchByBitmap(progress);
        const int columns = completeColumns();
        const auto solution = std::make_shared<TableSolution>(m_side, std::move(m_bits), columns, progress);
        if (m_side == m_moves.side())
            solution->findBeamsOnEachSide(m_moves.formula().scale());
        return solution;
    }

private:
    std::span<std::uint64_t> column(int x)
    {
        return std::span(m_bits).subspan(static_cast<std::size_t>(x) * m_words, m_words);
    }
    void set(int x, int y) { column(x)[y / 64] |= std::uint64_t{1} << y % 64; }

    void searchByBitmap(Progress& progress)
    {
        const std::shared_ptr<const FormulaMoves::Bitmap> bitmap = m_moves.bitmap(m_side, progress);
        // In misère play the squares without a move are hot, and so as good as off the board.
        int lowest = m_isMisere ? m_side : 0;
        auto line = bitmap->lines.begin();
        for (int x = 0; x < m_side; ++x) {
            if (line != bitmap->lines.end() && line->first == x)
                lowest = std::min(lowest, line++->second.least());
            for (int y = lowest; y < m_side; y = (y | 63) + 1)
                column(x)[y / 64] = ~std::uint64_t{0} << y % 64;
            column(x).back() &= ~std::uint64_t{0} >> (64 * m_words - m_side);
        }
        keepCold(m_bits, m_words, *bitmap, [&](int x) { progress.report(static_cast<double>(x) / m_side); });
    }

    void searchEachSquare(Progress& progress)
    {
        std::vector<std::vector<int>> cold(m_side);
        for (int x = 0; x < m_side; ++x) {
            // Where a move to another column must keep the row, one square of that column is enough to ask.
            m_keepsRow.clear();
            for (int i = 0; i <= x; ++i)
                m_keepsRow.push_back(
                    m_moves.formula().failsThroughout({{{i, i}, {1, m_side}, {x, x}, {1, m_side}}}));
            for (int y = 0; y < m_side; ++y) {
                progress.checkpoint();
                if (!hasColdOption(x, y, cold) && (!m_isMisere || hasMove(x, y))) {
                    cold[x].push_back(y);
                    set(x, y);
                }
            }
            progress.report(std::pow(static_cast<double>(x) / m_side, 2));
        }
    }

    bool hasColdOption(int x, int y, const std::vector<std::vector<int>>& cold) const
    {
        for (int i = 0; i <= x; ++i) {
            if (m_keepsRow[i]) {
                if (std::binary_search(cold[x - i].begin(), cold[x - i].end(), y) &&
                    m_moves.decide({x, y}, {i, 0}))
                    return true;
                continue;
            }
            for (const int row : cold[x - i]) {
                if (row > y)
                    break;
                if (m_moves.decide({x, y}, {i, y - row}))
                    return true;
            }
        }
        return false;
    }

    bool hasMove(int x, int y) const
    {
        for (int move = 1; move < (x + 1) * (y + 1); ++move) {
            if (m_moves.decide({x, y}, {move / (y + 1), move % (y + 1)}))
                return true;
        }
        return false;
    }

    /// A column is complete once every square above the box provably has a move to some cold square.
    int completeColumns()
    {
        std::vector<BitLine> cold;
        for (int x = 0; x < m_side; ++x) {
            cold.push_back(BitLine::of(column(x)));
            const auto covers = [&](int i) {
                return cold[x - i].count > 0 &&
                       m_moves.formula().holdsThroughout(
                           {{{i, i}, {m_side - cold[x - i].least()}, {x, x}, {m_side}}});
            };
            int i = 0;
            while (i <= x && !covers(i))
                ++i;
            if (i > x)
                return x;
        }
        return m_side;
    }

    const FormulaMoves& m_moves;
    bool m_isMisere;
    int m_side;
    int m_words;
    std::vector<std::uint64_t> m_bits;
    /// For the column at hand, by i.
    std::vector<bool> m_keepsRow;
};

} // namespace

SolutionPtr solveFormula(const Rules& rules, int side, Progress& progress)
{
    return FormulaSearch(rules, side).solve(progress);
}

} // namespace wythoff
