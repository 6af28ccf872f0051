#include "queen/solver/cold/ColumnScan.h"

#include "queen/solver/cold/PartnerSolution.h"
#include "queen/solver/cold/StruckLines.h"

#include <algorithm>
#include <bit>

namespace wythoff {
namespace {

constexpr std::uint32_t noPartner = UINT32_MAX;

/// Gives each unused column x the row that findRow(x, partners) names, and its mirror image.
template <typename FindRow>
std::vector<std::uint32_t> pairUp(std::int64_t maxX, Progress& progress, FindRow findRow,
                                  std::span<const Cell> known = {})
{
    std::vector<std::uint32_t> partners(maxX + 1, noPartner);
    for (const Cell cell : known)
        partners[cell.x] = static_cast<std::uint32_t>(cell.y);
    for (std::int64_t x = 0; x <= maxX; ++x) {
        if (x % 4096 == 0)
            progress.report(static_cast<double>(x) / static_cast<double>(maxX + 1));
        if (partners[x] != noPartner)
            continue;
        const std::int64_t y = findRow(x, partners);
        if (y >= noPartner)
            throw OutOfMemory(8.0 * static_cast<double>(y));
        partners[x] = static_cast<std::uint32_t>(y);
        if (y <= maxX)
            partners[y] = static_cast<std::uint32_t>(x);
    }
    return partners;
}

class ColumnScan {
public:
    ColumnScan(const Rules& rules, std::int64_t maxX) : m_rules(rules)
    {
        double bytes = 4.2 * static_cast<double>(maxX);
        std::vector<Step> slides;
        for (const Direction& direction : rules.movement.directions()) {
            if (direction.step.isZero()) {
                m_leaps = direction.firsts;
            } else if (direction.step.dx > 0) { // A column needs no record: it is visited once.
                // Parallel slides come as the residues of one long step; here they may overlap again.
                for (const Step first : direction.firsts) {
                    const auto divides = [&](Step other) { return first.dx % other.dx == 0; };
                    if (std::count_if(direction.firsts.begin(), direction.firsts.end(), divides) == 1)
                        slides.push_back(first);
                }
            }
        }
        for (const Step slide : slides)
            bytes += StruckLines::expectedBytes(slide, maxX);
        requireMemory(bytes);
        for (const Step slide : slides)
            m_slides.emplace_back(slide, maxX);
    }

    std::int64_t claimRow(std::int64_t x, const std::vector<std::uint32_t>& partners)
    {
        for (StruckLines& slide : m_slides)
            slide.enterColumn(x);
        const std::int64_t y = firstFreeRow(x, partners);
        strike(x, y);
        return y;
    }

    void strike(std::int64_t x, std::int64_t y)
    {
        for (StruckLines& slide : m_slides) {
            slide.strike(x, y);
            slide.strike(y, x);
        }
    }

private:
    std::int64_t firstFreeRow(std::int64_t x, const std::vector<std::uint32_t>& partners)
    {
        // In misère play the corner is hot, and is the only square without a move.
        for (std::int64_t y = x == 0 && m_rules.misere ? 1 : x;; y += 64) {
            for (std::int64_t before = -1; before != y;) {
                before = y;
                for (StruckLines& slide : m_slides)
                    y = slide.skipFullWords(y);
            }
            std::uint64_t struck = 0;
            for (const StruckLines& slide : m_slides)
                struck |= slide.struckFrom(y);
            for (std::uint64_t free = ~struck; free != 0; free &= free - 1) {
                const std::int64_t row = y + std::countr_zero(free);
                if (!leapsToCold(x, row, partners))
                    return row;
            }
        }
    }

    bool leapsToCold(std::int64_t x, std::int64_t y, const std::vector<std::uint32_t>& partners) const
    {
        bool found = std::any_of(m_leaps.begin(), m_leaps.end(), [&](Step leap) {
            return x >= leap.dx && partners[x - leap.dx] == y - leap.dy;
        });
        m_rules.movement.forEachSpecialOption(
            x, y, [&](std::int64_t toX, std::int64_t toY) { found |= partners[toX] == toY; });
        return found;
    }

    const Rules& m_rules;
    std::vector<StruckLines> m_slides;
    std::vector<Step> m_leaps;
};

} // namespace

SolutionPtr solveByColumnScan(const Rules& rules, std::int64_t maxX, Progress& progress,
                              const std::optional<Slope>& provedSlope)
{
    std::vector<std::uint32_t> partners;
    {
        ColumnScan scan(rules, maxX);
        partners = pairUp(maxX, progress, [&](std::int64_t x, const std::vector<std::uint32_t>& known) {
            return scan.claimRow(x, known);
        });
    }
    const auto solution = std::make_shared<PartnerSolution>(std::move(partners), provedSlope);
    solution->findBeams(rules.scale(), progress);
    return solution;
}

std::vector<Cell> scanOnFrom(std::vector<Cell> corner, const Rules& rules, std::int64_t side,
                             Progress& progress)
{
    ColumnScan scan(rules, side - 1);
    std::vector<Cell> found;
    for (const Cell cell : corner)
        scan.strike(cell.x, cell.y);
    const auto claim = [&](std::int64_t x, const std::vector<std::uint32_t>& known) {
        return found.emplace_back(Cell{x, scan.claimRow(x, known)}).y;
    };
    pairUp(side - 1, progress, claim, corner);
    for (const Cell cell : found)
        corner.insert(corner.end(), {cell, {cell.y, cell.x}});
    return corner;
}

SolutionPtr solveGreedily(int m, int p, std::int64_t maxX, Progress& progress)
{
    requireMemory(4.2 * static_cast<double>(maxX));
    std::int64_t n = 0;
    std::vector<std::uint32_t> partners = pairUp(
        maxX, progress, [&](std::int64_t x, const std::vector<std::uint32_t>&) { return x + m * (n++ / p); });
    // Hegarty and Larsson prove that y/x tends to the root of z² − (m/p)z − 1.
    const Slope slope = Slope::fromSurd(m, m * m + 4 * p * p, std::int64_t{2} * p);
    return std::make_shared<PartnerSolution>(std::move(partners), slope);
}

} // namespace wythoff
