#include "queen/solver/cold/TableSolution.h"

#include "queen/solver/cold/BeamEstimate.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace wythoff {

template <typename Visit>
void TableSolution::forEachIn(const Region& region, int stride, Visit visit) const
{
    const std::int64_t left = clampToMachine(region.low.x, 0, m_side);
    const std::int64_t right = clampToMachine(region.high.x, -1, m_side - 1);
    const std::int64_t bottom = clampToMachine(region.low.y, 0, m_side);
    const std::int64_t top = clampToMachine(region.high.y, -1, m_side - 1);
    for (std::int64_t x = (left + stride - 1) / stride * stride; x <= right; x += stride) {
        for (std::int64_t word = bottom / 64; word * 64 <= top; ++word) {
            for (std::uint64_t bits = m_bits[x * m_words + word]; bits != 0; bits &= bits - 1) {
                const std::int64_t y = word * 64 + std::countr_zero(bits);
                if (y >= bottom && y <= top && (stride == 1 || y % stride == 0))
                    visit(Cell{x, y});
            }
        }
    }
}

TableSolution::TableSolution(int side, std::vector<std::uint64_t> bits, int completeColumns,
                             Progress& progress)
    : StoredSolution({Reach::Shape::Box, side - 1}), m_side(side), m_words((side + 63) / 64),
      m_bits(std::move(bits)), m_pairsBefore{0}
{
    for (int x = 0; x < std::min(side, completeColumns); ++x) {
        progress.checkpoint();
        m_pairsBefore.push_back(m_pairsBefore.back());
        forEachIn({{x, x}, {x, side}}, 1, [&](Cell) { ++m_pairsBefore.back(); });
    }
}

void TableSolution::findBeams(double scale, Progress& progress)
{
    setBeams(estimateBeams(*this, std::ssize(m_pairsBefore) - 2, scale, progress));
}

// The columns are used up to the first whose cold squares come near the top of the box.
std::vector<Beam> TableSolution::beamsOnSide(bool isLower, double scale) const
{
    const auto forEachPair = [&](const Region& upper, const auto& visit) {
        forEachIn(isLower ? upper.mirrored() : upper, 1, [&](Cell cell) {
            visit(isLower ? Cell{cell.y, cell.x} : cell);
        });
    };
    std::int64_t maxX = m_side - 1;
    forEachPair({{0, m_side * 9 / 10}, {m_side, m_side}},
                [&](Cell cell) { maxX = std::min(maxX, cell.x - 1); });
    std::vector<Cell> pairs;
    forEachPair({Cell{maxX / 4, 0}.square(), Cell{maxX, m_side}.square()}, [&](Cell cell) {
        if (cell.y >= cell.x + (isLower ? 1 : 0))
            pairs.push_back(cell);
    });
    return estimateBeams(pairs, maxX, scale);
}

void TableSolution::findBeamsOnEachSide(double scale)
{
    bool isSymmetric = true;
    forEachIn(cornerBox(m_side), 1, [&](Cell cell) {
        isSymmetric = isSymmetric && isCold(Cell{cell.y, cell.x});
    });
    std::vector<Beam> found = beamsOnSide(false, scale);
    for (Beam beam : isSymmetric ? std::vector<Beam>() : beamsOnSide(true, scale)) {
        Beam::Evidence& seen = beam.evidence.value();
        seen = {toMachine(beam.slope.times(big(seen.fromX))), toMachine(beam.slope.times(big(seen.toX))),
                1 / seen.highest, 1 / seen.lowest,
                seen.intercept ? std::optional(-*seen.intercept / beam.slope.value()) : std::nullopt};
        beam.slope = beam.slope.reciprocal();
        found.insert(found.begin(), beam);
    }
    for (Beam& beam : found)
        beam.hasMirror = isSymmetric;
    setBeams(found);
}

BigInt TableSolution::pairsBefore(const BigInt& x) const
{
    return big(m_pairsBefore[clampToMachine(x, 0, std::ssize(m_pairsBefore) - 1)]);
}

bool TableSolution::machinePairs(std::int64_t first, std::span<Cell> out) const
{
    const auto column = std::upper_bound(m_pairsBefore.begin(), m_pairsBefore.end(), first) - 1;
    std::int64_t index = *column - first;
    for (int x = static_cast<int>(column - m_pairsBefore.begin()); index < std::ssize(out) && x < m_side;
         ++x) {
        forEachIn({{x, x}, {x, m_side}}, 1, [&](Cell cell) {
            if (index >= 0 && index < std::ssize(out))
                out[index] = cell;
            ++index;
        });
    }
    return true;
}

// A board with a missing corner is not symmetric, so this cannot mirror pair().
Square TableSolution::lowerPair(const BigInt& number) const
{
    std::int64_t remaining = toMachine(number);
    for (int y = 0; y < m_side; ++y) {
        for (int x = y; x < m_side; ++x) {
            if (isCold(Cell{x, y}) && remaining-- == 0)
                return {x, y};
        }
    }
    return pair(number);
}

std::vector<Square> TableSolution::coldCandidates(const Movement& movement, const Square& from) const
{
    std::vector<Square> squares;
    movement.forEachOption(toCell(from), [&](Cell cell) {
        if (isCold(cell))
            squares.push_back(cell.square());
    });
    return squares;
}

std::vector<Square> TableSolution::collect(const Region& region) const
{
    std::vector<Square> squares;
    forEachIn(region, 1, [&](Cell cell) { squares.push_back(cell.square()); });
    return squares;
}

std::int64_t TableSolution::countAround(const Region& region) const
{
    const std::int64_t firstWord = clampToMachine(region.low.y, 0, m_side) / 64;
    const std::int64_t lastWord = clampToMachine(region.high.y, 0, m_side - 1) / 64;
    const std::int64_t right = clampToMachine(region.high.x, -1, m_side - 1);
    std::int64_t count = 0;
    for (std::int64_t x = clampToMachine(region.low.x, 0, m_side); x <= right; ++x) {
        for (std::int64_t word = firstWord; word <= lastWord; ++word) {
            if (const std::uint64_t bits = m_bits[x * m_words + word]; bits != 0)
                count += std::popcount(bits);
        }
    }
    return count;
}

Sighting TableSolution::sight(const Region& region) const
{
    constexpr double mostSpots = 150'000;
    const double expected = std::min(static_cast<double>(countAround(region)),
                                     scaledToDouble(region.width() * region.height(), 0));
    Sighting sighting;
    const int blockSide =
        expected > mostSpots ? static_cast<int>(std::ceil(std::sqrt(expected / mostSpots))) | 1 : 1;
    sighting.isThinned = blockSide > 1;
    sighting.blockShare = sighting.isThinned ? quotient(blockSide, region.width()) : 0;
    const Spot corner = spotIn(region, {0, 0});
    const Spot unit{quotient(1, region.width()), quotient(1, region.height())};
    forEachIn(region, blockSide, [&](Cell cell) {
        sighting.spots.push_back({corner.u + static_cast<double>(cell.x) * unit.u,
                                  corner.v + static_cast<double>(cell.y) * unit.v});
    });
    return sighting;
}

} // namespace wythoff
