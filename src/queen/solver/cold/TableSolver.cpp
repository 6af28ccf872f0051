#include "queen/solver/cold/TableSolver.h"

#include "queen/solver/cold/BeamEstimate.h"
#include "queen/solver/cold/TableSolution.h"

#include <algorithm>
#include <cassert>

namespace wythoff {
namespace {

/// For each square, how many cold options it has in one direction. A cold square adds itself to the
/// first square of each line that leads to it, and every count flows on by one step.
/// Only the rows that can be written ahead are kept.
class ColdCounts {
public:
    ColdCounts(const Direction& direction, int side)
        : m_direction(direction), m_side(side), m_depth(depthFor(direction, side)),
          m_counts(static_cast<std::size_t>(m_depth) * side)
    {
    }

    static int depthFor(const Direction& direction, int side)
    {
        int ahead = direction.step.dy;
        for (const Step first : direction.firsts)
            ahead = std::max(ahead, first.dy);
        return std::min(ahead + 1, side);
    }

    Step step() const { return m_direction.step; }
    bool isDownward() const { return step().dx == 0 && step().dy > 0; }

    void enterRow(int y)
    {
        if (m_row != nullptr)
            std::fill_n(m_row, m_side, 0);
        m_y = y;
        m_row = rowAt(y);
        m_onward = step().isZero() || y + step().dy >= m_side ? nullptr : rowAt(y + step().dy);
    }

    int take(int x)
    {
        const std::uint16_t count = m_row[x];
        if (count != 0 && m_onward != nullptr && x + step().dx < m_side)
            m_onward[x + step().dx] += count;
        return count;
    }

    void addCold(int x)
    {
        for (const Step first : m_direction.firsts) {
            if (x + first.dx < m_side && m_y + first.dy < m_side)
                ++rowAt(m_y + first.dy)[x + first.dx];
        }
    }

private:
    std::uint16_t* rowAt(int y) { return &m_counts[static_cast<std::size_t>(y % m_depth) * m_side]; }

    const Direction& m_direction;
    int m_side;
    int m_depth;
    std::vector<std::uint16_t> m_counts;
    int m_y = 0;
    std::uint16_t* m_row = nullptr;
    std::uint16_t* m_onward = nullptr;
};

std::vector<ColdCounts> countsFor(const Movement& movement, int side)
{
    double bytes = side / 8.0 * side;
    for (const Direction& direction : movement.directions())
        bytes += 2.0 * ColdCounts::depthFor(direction, side) * side;
    requireMemory(bytes);
    std::vector<ColdCounts> counts;
    for (const Direction& direction : movement.directions())
        counts.emplace_back(direction, side);
    return counts;
}

} // namespace

SolutionPtr solveByTable(const Rules& rules, int side, Progress& progress)
{
    const Movement& movement = rules.movement;
    assert(!movement.hasSpecialMoves() && !rules.imitation);
    const std::size_t words = (side + 63) / 64;
    std::vector<ColdCounts> counts = countsFor(movement, side);
    const int period =
        std::find_if(counts.begin(), counts.end(), std::mem_fn(&ColdCounts::isDownward))->step().dy;
    const int pawns = rules.blocking ? rules.blocking->pawns : 0;
    std::vector<std::uint64_t> bits(words * side);
    // Once a column's downward moves alone make a whole period hot, it stays hot for ever.
    int completeColumns = period <= side ? side : 0;

    for (int y = 0; y < side; ++y) {
        progress.report(static_cast<double>(y) / side);
        for (ColdCounts& each : counts)
            each.enterRow(y);
        for (int x = 0; x < side; ++x) {
            int all = 0;
            int downward = 0;
            for (ColdCounts& each : counts) {
                const int count = each.take(x);
                all += count;
                downward += each.isDownward() ? count : 0;
            }
            if (y >= side - period && downward <= pawns)
                completeColumns = std::min(completeColumns, x);
            if (all > pawns || !movement.onBoard(x, y) || (rules.misere && !movement.hasOption({x, y})))
                continue;
            bits[x * words + y / 64] |= std::uint64_t{1} << y % 64;
            for (ColdCounts& each : counts)
                each.addCold(x);
        }
    }
    const auto solution = std::make_shared<TableSolution>(side, std::move(bits), completeColumns, progress);
    if (side == usualBeamSide)
        solution->findBeams(rules.scale(), progress);
    return solution;
}

} // namespace wythoff
