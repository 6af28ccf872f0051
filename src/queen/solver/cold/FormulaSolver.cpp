#include "queen/solver/cold/FormulaSolver.h"

#include "queen/solver/cold/BitmapSearch.h"
#include "queen/solver/cold/SquareSearch.h"
#include "queen/solver/cold/TableSolution.h"

#include <algorithm>
#include <cmath>

namespace wythoff {
namespace {

class FormulaSearch {
public:
    FormulaSearch(const Rules& rules, int side)
        : m_rules(rules), m_moves(*rules.movement.formula()), m_side(side), m_words((side + 63) / 64),
          m_bits(static_cast<std::size_t>(m_words) * side)
    {
    }

    SolutionPtr solve(Progress& progress)
    {
        if (m_moves.usesSquare())
            m_bits = searchEachSquare(m_rules, m_side, progress);
        else
            searchByBitmap(progress);
        const int columns = completeColumns();
        const auto solution = std::make_shared<TableSolution>(m_side, std::move(m_bits), columns, progress);
        const int beamSide = beamSideOf(m_moves);
        if (m_side == beamSide)
            solution->findBeamsOnEachSide(m_moves.formula().scale());
        else if (m_side > beamSide)
            solution->takeBeams(*solveFormula(m_rules, beamSide, progress));
        return solution;
    }

private:
    std::span<std::uint64_t> column(int x)
    {
        return std::span(m_bits).subspan(static_cast<std::size_t>(x) * m_words, m_words);
    }

    void searchByBitmap(Progress& progress)
    {
        const std::shared_ptr<const FormulaMoves::Bitmap> bitmap = m_moves.bitmap(m_side, progress);
        // In misère play the squares without a move are hot, and so as good as off the board.
        int lowest = m_rules.misere ? m_side : 0;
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

    const Rules& m_rules;
    const FormulaMoves& m_moves;
    int m_side;
    int m_words;
    std::vector<std::uint64_t> m_bits;
};

} // namespace

SolutionPtr solveFormula(const Rules& rules, int side, Progress& progress)
{
    return FormulaSearch(rules, side).solve(progress);
}

} // namespace wythoff
